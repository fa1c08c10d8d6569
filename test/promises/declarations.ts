// The public types, as the TypeScript compiler declares them from the sources.

import { dirname, resolve } from 'node:path';
import ts from 'typescript';
import { importPaths, sourceOfPath } from '../import-paths.js';

const printer = ts.createPrinter({ removeComments: true });

/** On one line. */
function print(node) {
  const text = printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile());
  return text.replace(/\s+/g, ' ').replace(/^(export )?(declare )?|;$/g, '');
}

/** A line for each part that can be added or taken away alone: a member, or a choice of a union. */
function linesOf(node, exportedName, checker) {
  const text = print(node).replace(new RegExp(`\\b${print(node.name)}\\b`), exportedName);
  if (ts.isVariableDeclaration(node)) return [`const ${text}`];
  // A union that is derived from a table is recorded by its choices, as the site shows it.
  if (ts.getJSDocTags(node).some(({ tagName }) => tagName.text === 'useDeclaredType')) {
    const choices = checker.getTypeAtLocation(node).types.map(({ value }) => value);
    return choices.sort().map((choice) => `type ${exportedName} | '${choice}'`);
  }
  if (ts.isTypeAliasDeclaration(node) && ts.isUnionTypeNode(node.type)) {
    return node.type.types.map((choice) => `${text.split(' = ')[0]} | ${print(choice)}`);
  }
  if (!ts.isClassDeclaration(node) && !ts.isInterfaceDeclaration(node)) return [text];
  const members = node.members
    .map(print)
    .filter((member) => !/^(private (?!constructor)|#)/.test(member));
  const heading = text.split(' {')[0];
  return [heading, ...members.map((member) => `${heading.match(/^\w+ \w+/)[0]} { ${member} }`)];
}

/** The declaration of a function, or those of a class's constructor and methods. */
function signaturesOf(name, { declarations }) {
  return declarations.flatMap((node) => {
    if (ts.isFunctionDeclaration(node)) return [{ name, node }];
    if (!ts.isClassDeclaration(node)) return [];
    return node.members
      .filter((member) => member.parameters)
      .map((member) => ({ name, member: member.name?.text ?? 'constructor', node: member }));
  });
}

/** An object of options is called `options`, or has no field that must be given. */
function optionsIn(parameter, checker) {
  const type = checker.getTypeAtLocation(parameter).getNonNullableType();
  const fields = type.getProperties();
  const isOptions =
    parameter.name.text === 'options' ||
    fields.every(({ flags }) => flags & ts.SymbolFlags.Optional);
  return isOptions ? fields.map(({ name }) => name) : [];
}

const fileOf = (path) => resolve(sourceOfPath(path).replace(/\.ts$/, '.d.ts'));

/** Each declaration file stands in for its source, in memory. */
function programOfDeclarations() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options: given } = ts.parseJsonConfigFileContent(config, ts.sys, resolve('.'));
  const options = { ...given, types: [], noEmit: false, declaration: true, noCheck: true };
  const declared = new Map();
  const keep = (file, text) => declared.set(resolve(file), text);
  ts.createProgram(importPaths.map(sourceOfPath), options).emit(undefined, keep, undefined, true);

  const host = ts.createCompilerHost(options);
  const isDeclaredSource = (file) => declared.has(file.replace(/\.ts$/, '.d.ts'));
  host.fileExists = (file) =>
    declared.has(file) || (!isDeclaredSource(file) && ts.sys.fileExists(file));
  host.readFile = (file) => declared.get(file) ?? ts.sys.readFile(file);
  return ts.createProgram(importPaths.map(fileOf), options, host);
}

export function publicTypes() {
  const program = programOfDeclarations();
  const checker = program.getTypeChecker();
  const sourceOf = (path) => program.getSourceFile(fileOf(path));
  const exportsOf = (path) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(sourceOf(path))).map((symbol) => ({
      name: symbol.name,
      symbol: symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
    }));

  return {
    /** Every export of an import path, and what it adds to the global types. */
    linesOf: (path) => [
      ...exportsOf(path)
        .sort((a, b) => (a.name < b.name ? -1 : 1))
        .flatMap(({ name, symbol }) =>
          symbol.declarations.flatMap((node) => linesOf(node, name, checker)),
        ),
      ...program
        .getSourceFiles()
        .filter(({ fileName }) => dirname(fileName) === dirname(fileOf(path)))
        .flatMap(({ statements }) => statements.filter(ts.isModuleDeclaration).map(print)),
    ],

    /** `Type.member` for each member, the inherited ones too. */
    membersOf: (path) =>
      exportsOf(path).flatMap(({ name, symbol }) =>
        checker
          .getPropertiesOfType(checker.getDeclaredTypeOfSymbol(symbol))
          .map((member) => `${name}.${member.name}`),
      ),

    optionsOf(path, type) {
      const { symbol } = exportsOf(path).find(({ name }) => name === type);
      return checker
        .getDeclaredTypeOfSymbol(symbol)
        .getProperties()
        .map(({ name }) => name);
    },

    /** Each function, constructor and method whose last parameter is an object of options. */
    takersOfOptionsOf: (path) =>
      exportsOf(path)
        .flatMap(({ name, symbol }) => signaturesOf(name, symbol))
        .flatMap(({ node, ...names }) => {
          const last = node.parameters.at(-1);
          const options = last ? optionsIn(last, checker) : [];
          const before = node.parameters.slice(0, -1).map(({ name }) => name.text);
          return options.length > 0 ? [{ ...names, before, options }] : [];
        }),

    /** The exports that can be called or constructed, with their doc comments' tags. */
    callablesOf: (path) =>
      exportsOf(path)
        .filter(({ symbol }) => symbol.flags & (ts.SymbolFlags.Function | ts.SymbolFlags.Class))
        .map(({ name, symbol }) => ({
          name,
          isClass: Boolean(symbol.flags & ts.SymbolFlags.Class),
          tags: symbol.getJsDocTags(checker).map((tag) => tag.name),
        })),
  };
}
