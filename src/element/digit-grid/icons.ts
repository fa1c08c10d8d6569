// Outlines for `icon`.

export const TOOL_ICONS = {
  undo: 'M9 3v4h5.5a7 7 0 0 1 0 14H8v-2.5h6.5a4.5 4.5 0 0 0 0-9H9v4L2.5 8.25z',
  redo: 'M15 3v4H9.5a7 7 0 0 0 0 14H16v-2.5H9.5a4.5 4.5 0 0 1 0-9H15v4l6.5-5.25z',
  erase: 'M8 4h15v16H8l-7-8zm3.5 3.5L10 9l3 3-3 3 1.5 1.5 3-3 3 3L19 15l-3-3 3-3-1.5-1.5-3 3z',
  pencil: 'M2.5 21.5l1.2-5.4L14.5 5.3l4.2 4.2L7.9 20.3zM15.9 3.9L18 1.8 22.2 6l-2.1 2.1z',
  marks:
    'M3 3h4v4H3zm7 0h4v4h-4zm7 0h4v4h-4zM3 10h4v4H3zm7 0h4v4h-4zm7 0h4v4h-4zM3 17h4v4H3zm7 0h4v4h-4zm7 0h4v4h-4z',
};

export type Tool = keyof typeof TOOL_ICONS;
