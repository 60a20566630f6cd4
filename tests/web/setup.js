// Importing this gives a test file a browser and a server. After each test, it checks that no page threw or called another host.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import {after, afterEach} from 'node:test';
import {LAPTOP, OUTPUT, Visitor, desktop, fromNpm, launch, readyLesson, serve} from './visitor.js';

export const CLIFF = readyLesson('05-cliff');
const visitors = [];

fs.mkdirSync(OUTPUT, {recursive: true});
// Not in a hook: when a pattern selects none of a file's tests, `after` does not wait for `before`.
export const [browser, site] = await Promise.all([launch(), serve()]);

afterEach(async () => {
  const done = visitors.splice(0);
  await Promise.all(done.map(visitor => visitor.context.close()));
  assert.deepEqual(done.flatMap(visitor => visitor.faults), []);
  assert.deepEqual(done.flatMap(visitor => visitor.requests).filter(url => !/^(blob:|data:|file:|http:\/\/127\.0\.0\.1:)/.test(url)), []);
});

after(async () => {
  await browser.close();
  site.close();
});

/** An empty tab, for a test that must prepare it before the page loads. */
export async function newVisitor(device = LAPTOP, context = undefined) {
  const visitor = await Visitor.in(context ?? await browser.newContext({locale: 'en-GB', ...device}), device);
  visitors.push(visitor);
  return visitor;
}

/** Opens a tab, in a browser profile of its own unless `context` is given. */
export async function visit(address = site.address, device = LAPTOP, context = undefined) {
  const visitor = await newVisitor(device, context);
  await visitor.open(address);
  return visitor;
}

export const linkTo = (lesson, ...options) => desktop('link', lesson, '--page', site.address, ...options).trim();
export const saved = async visitor => JSON.parse(fs.readFileSync(await visitor.download(() => visitor.keys('Control+s')), 'utf8'));

export async function checkFitsFingers(visitor) {
  const {width} = visitor.page.viewportSize();
  // A spin box's field lies within its frame, which takes the finger too.
  const controls = (await visitor.all({pressed: true})).filter(control => control.id !== 'qt_spinbox_lineedit');
  assert.deepEqual(controls.filter(control => control.x < 0 || control.x + control.width > width), []);
  assert.deepEqual(controls.filter(control => Math.min(control.width, control.height) < 40), []);
}

export async function checkWithAxe({page, frame}) {
  await page.waitForTimeout(450);
  await frame.evaluate(fromNpm('axe-core').source);
  const {violations} = await frame.evaluate(() => axe.run());
  assert.deepEqual(violations.map(({id, nodes}) => [id, nodes.map(node => node.html.slice(0, 200))]), []);
}
