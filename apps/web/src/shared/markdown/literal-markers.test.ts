import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import ReactMarkdown from 'react-markdown';
import { expect, test } from 'vitest';
import { keepLiteralMarkers } from './literal-markers.ts';

const html = (text) =>
  renderToStaticMarkup(createElement(ReactMarkdown, { remarkPlugins: [keepLiteralMarkers] }, text));

test.each(['pkg/__init__.py and *.js or *.ts, 2*3*4', 'src/**/*.ts and lib/**/*.js', 'x**2 + y**2', '__main__'])(
  '%s keeps its characters',
  (text) => {
    expect(html(text)).toBe(`<p>${text}</p>`);
  },
);

test('emphasis of words still renders', () => {
  expect(html('**Note:** _do_ read **.env** (*now*).')).toBe(
    '<p><strong>Note:</strong> <em>do</em> read <strong>.env</strong> (<em>now</em>).</p>',
  );
});
