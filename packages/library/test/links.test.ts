import { existsSync, globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const ROOT = new URL('../../../', import.meta.url);
const pages = globSync(['*.md', 'docs/*.md', 'docs/course/*.md', 'examples/*.md'], { cwd: ROOT });

const proseOf = (page) => readFileSync(page, 'utf8').replace(/^```.*?^```/gms, '');

/** As GitHub makes them. */
function anchorsOf(page) {
  const headings = [...proseOf(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) => heading.toLowerCase());
  return headings.map((heading) => `#${heading.replace(/[^\p{L}\p{N} _-]/gu, '').replaceAll(' ', '-')}`);
}

test.each(pages)('every relative link of %s leads to a file, and to a heading in it', (name) => {
  const page = new URL(name, ROOT);
  const text = proseOf(page).replace(/`[^`\n]*`/g, 'code');
  const links = [...text.matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => link);
  const broken = links.filter((link) => {
    const target = new URL(link, page);
    return !existsSync(target) || (target.hash !== '' && !anchorsOf(target).includes(decodeURI(target.hash)));
  });
  expect(broken).toEqual([]);
});
