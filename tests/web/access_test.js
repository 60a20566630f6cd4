// A student who cannot see the page. She has only the accessibility tree and the keyboard.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import {test} from 'node:test';
import {RIVER, written} from './river.js';
import {checkFitsFingers, checkWithAxe, linkTo, site, visit} from './setup.js';
import {LAPTOP, PHONE, desktop} from './visitor.js';

const SKETCH = {model: 'projectile', question: 'A ball is thrown, and $v_y = u - g t$.', ranges: {},
  parts: [{kind: 'sketch', text: 'Sketch its height.', marks: 2, picture: 'y'}, {kind: 'explanation', text: 'Explain its shape.'}]};

async function tabTo(visitor, role, name) {
  const wanted = visitor.page.getByRole(role, {name, exact: true}).first();
  await wanted.waitFor({timeout: 5000});
  for (let presses = 0; presses < 90; ++presses) {
    if (await wanted.evaluate(element => element === document.activeElement))
      return wanted;
    await visitor.page.keyboard.press('Tab');
    await visitor.page.waitForTimeout(40);
  }
  assert.fail(`Tab does not reach ${name}`);
}

async function operate(visitor, role, name, ...keys) {
  await tabTo(visitor, role, name);
  await visitor.keys(...keys);
}

async function heard({page}, words) {
  const log = page.getByRole('log');
  await log.getByText(words).first().waitFor({timeout: 4000}).catch(async () => assert.fail(`"${words}" is not in "${await log.textContent()}"`));
}

test('a whole homework is done through the accessibility tree and the keyboard', async () => {
  const lesson = written({...RIVER, slides: [RIVER.slides[0], SKETCH]});
  const student = await visit(linkTo(lesson, '--homework'));
  const {page} = student;
  await checkWithAxe(student);
  assert.equal(await page.getByRole('textbox').getAttribute('autocomplete'), 'name');
  await operate(student, 'textbox', 'Your full name', 'Enter');
  await heard(student, 'Type your name first.');
  await page.keyboard.type('Ada');
  await student.keys('Enter');

  const question = await tabTo(student, 'group', 'Question for the class');
  await checkWithAxe(student);
  const [speed, angle] = (await question.textContent()).match(/\d+(\.\d+)?/g).map(Number);
  const range = speed ** 2 * Math.sin(angle * Math.PI / 90) / 9.81;
  assert.ok(!(await page.locator('#mirror').innerHTML()).replaceAll(/style="[^"]*"/g, '').includes(range.toFixed(1)));
  await operate(student, 'checkbox', range > 38 ? 'A: Yes' : 'B: No', 'Space');
  await operate(student, 'button', 'Hint', 'Enter');
  await heard(student, 'Where to start');
  await tabTo(student, 'textbox', 'Range');
  await page.keyboard.type(range.toFixed(1));
  await operate(student, 'button', 'Check my answer', 'Enter');
  await heard(student, 'Write the unit');
  await operate(student, 'textbox', 'Range', 'End');
  await page.keyboard.type(' m');
  await operate(student, 'button', 'Check my answer', 'Enter');
  await heard(student, 'Correct.');
  await checkWithAxe(student);

  assert.ok((await (await tabTo(student, 'application', 'Trajectory')).textContent()).includes(`lands at x = ${range.toFixed(1)} metres`));
  assert.equal(await page.evaluate(() => audio), undefined);
  await student.keys('l');
  assert.equal(await page.evaluate(() => audio.state), 'running');
  await student.keys('l', 'n');
  await heard(student, /Maximum|Root/);
  assert.ok(await (await tabTo(student, 'region', 'Derivation')).locator('li math mfrac').count() > 0);
  await student.keys('ArrowDown', 'ArrowDown', 'ArrowDown');
  await heard(student, /sine/);
  await operate(student, 'slider', 'Time', 'Home', 'PageUp');
  assert.ok(Number(await page.getByRole('slider', {name: 'Time'}).getAttribute('aria-valuenow')) > 0);

  await operate(student, 'button', 'Next question', 'Enter');
  assert.equal(await (await tabTo(student, 'group', 'Question for the class')).locator('math').count(), 1);
  await checkWithAxe(student);
  const six = keys => Array(6).fill(keys).flat();
  await operate(student, 'application', 'Charts', 'Enter', ...six(['ArrowRight', 'ArrowUp']), 'Enter', ...six(['ArrowRight', 'ArrowDown']), 'Enter');
  await tabTo(student, 'textbox', '(b) Explain its shape.');
  await page.keyboard.type('Gravity is constant.\nSo it is a parabola.');
  await operate(student, 'button', 'Check my answer', 'Space');
  await heard(student, '(a) 2/2 Correct.');
  const file = await student.download(() => operate(student, 'button', 'Hand in…', 'Enter'));
  await page.getByRole('dialog').getByText('Give your teacher this file').waitFor();
  await checkWithAxe(student);
  await operate(student, 'button', 'OK', 'Enter');
  assert.equal(JSON.parse(fs.readFileSync(file, 'utf8')).slides[1].answers[1], 'Gravity is constant.\nSo it is a parabola.');
  assert.deepEqual(JSON.parse(desktop('mark', lesson, file, '--json')).pupils.map(({total, unmarked}) => [total, unmarked]), [[4, 1]]);

  await operate(student, 'button', 'Display and accessibility', 'Enter', 'ArrowDown');
  await page.getByRole('menuitem', {name: 'Theme'}).waitFor();
  await checkWithAxe(student);
  await student.keys('Escape');
  await operate(student, 'button', 'Not you?', 'Enter');
  await tabTo(student, 'textbox', 'Your full name');
  await page.keyboard.type('Ada\n');
  await tabTo(student, 'button', 'Continue as Ada');
  await checkWithAxe(student);
});

test('a slider is moved by keyboard, the motion is described, and Tab leaves the page', async () => {
  const student = await visit();
  await checkWithAxe(student);
  await operate(student, 'slider', 'Launch speed', 'ArrowRight', 'ArrowRight');
  const speed = Number(await student.page.getByRole('slider', {name: 'Launch speed'}).getAttribute('aria-valuenow'));
  assert.ok(speed > 20);
  await heard(student, `lands at x = ${(speed ** 2 / 9.81).toFixed(1)} metres`);
  await student.look('laptop-keyboard');
  await operate(student, 'tab', 'Derivation', 'ArrowRight');
  await student.page.getByRole('gridcell').first().waitFor();
  await checkWithAxe(student);
  let presses = 0;
  while (await student.page.evaluate(() => document.activeElement !== document.body) && ++presses < 90)
    await student.page.keyboard.press('Tab');
  assert.ok(presses < 90);
});

test('a phone has no violation either, and the system settings are followed', async () => {
  const student = await visit(linkTo(written(RIVER), '--homework'), {...PHONE, reducedMotion: 'reduce', contrast: 'more'});
  await student.press('name');
  await student.typeOnScreen('Ada');
  await student.press('start');
  await checkWithAxe(student);
  await student.look('phone-contrast');
});

test('homework reflows at a width of 320 pixels', async () => {
  const student = await visit(linkTo(written(RIVER), '--homework'), {...PHONE, viewport: {width: 320, height: 568}});
  await student.press('name');
  await student.typeOnScreen('Ada');
  await student.press('start');
  await student.look('phone-320-homework');
  await checkFitsFingers(student);
  const explorer = await visit(undefined, {...PHONE, viewport: {width: 320, height: 568}});
  await explorer.look('phone-320');
  await checkFitsFingers(explorer);
});

test('practice is chosen and answered by keyboard, with no violation', async () => {
  const student = await visit();
  await student.keys('Control+f');
  await student.page.keyboard.type('Practice questions');
  await checkWithAxe(student);
  await student.keys('Enter');
  await tabTo(student, 'button', 'Practise now');
  await checkWithAxe(student);
  await student.keys('Enter');
  await tabTo(student, 'group', 'Question for the class');
  await checkWithAxe(student);
  await operate(student, 'button', /^Hint/, 'Enter');
  // The question is drawn at random, and one with several parts asks which the hint is for.
  if (await student.page.getByRole('menuitem', {name: '(a)'}).count())
    await student.keys('Enter');
  await heard(student, 'Where to start');
  await checkWithAxe(student);
});

test('only the catalogue in use is fetched, and the page names its language', async () => {
  site.sent.length = 0;
  const student = await visit(undefined, {...LAPTOP, locale: 'es-MX'});
  await student.page.getByRole('menuitem', {name: 'Archivo'}).waitFor();
  assert.equal(await student.page.getAttribute('html', 'lang'), 'es');
  assert.deepEqual(site.sent.map(({name}) => name.match(/^arcwise_\w+/)?.[0]).filter(Boolean), ['arcwise_es']);
  assert.ok(site.sent.reduce((sum, file) => sum + file.bytes, 0) < 6_500_000);
  await student.look('laptop-spanish');
});
