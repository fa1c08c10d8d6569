// Links every page of the typedoc site to the playground. Its own `sidebarLinks` can't be relative.

import { JSX } from 'typedoc';

export function load({ renderer }) {
  const link = (context, text) =>
    JSX.createElement('a', { href: context.relativeURL('playground/index.html') }, text);

  renderer.hooks.on('sidebar.begin', (context) =>
    JSX.createElement('nav', { class: 'tsd-navigation' }, link(context, 'Playground')),
  );
  renderer.hooks.on('content.begin', (context) =>
    context.page.url === 'index.html'
      ? JSX.createElement('p', null, link(context, 'Try every engine in the playground →'))
      : JSX.createElement(JSX.Fragment, null),
  );
}
