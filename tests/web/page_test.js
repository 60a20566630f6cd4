// A teacher's and a pupil's jobs in real Chromium. Pictures of each go to build-web/seen.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {test} from 'node:test';
import {pathToFileURL} from 'node:url';
import zlib from 'node:zlib';
import {CLIFF, checkFitsFingers, checkWithAxe, linkTo, saved, site, visit} from './setup.js';
import {LAPTOP, OUTPUT, PHONE, ROOT, TABLET, desktop, readyLesson, serve} from './visitor.js';

test('the first picture needs at most 6.5 MB, and no Chinese font', async t => {
  site.sent.length = 0;
  const visitor = await visit();
  const bytes = site.sent.reduce((sum, file) => sum + file.bytes, 0);
  t.diagnostic(`${bytes} bytes`);
  await visitor.look('laptop');
  assert.ok(bytes <= 6_500_000, `${bytes} bytes`);
  assert.deepEqual(site.sent.filter(file => /chinese|symbols/.test(file.name)), []);

  await visitor.choose('View', 'Language', '简体中文');
  await visitor.find('文件(F)');
  assert.equal(site.sent.filter(file => /chinese/.test(file.name)).length, 1);
  await visitor.page.waitForFunction(() => program.FS.analyzePath('/chinese').exists);
  await visitor.settle();
  await visitor.look('laptop-chinese');
});

test('a slider is dragged and a chart downloaded', async () => {
  const visitor = await visit();
  await visitor.slide('Launch speed', 0.6);
  const speed = await visitor.valueOf('Launch speed');
  assert.ok(Math.abs(speed - 30) < 1, speed);

  await visitor.press('export');
  await visitor.look('laptop-export');
  const picture = await visitor.download(() => visitor.press('save'));
  assert.match(execFileSync('identify', ['-format', '%m %k', picture], {encoding: 'utf8'}), /^PNG \d{3,}/);

  const table = await visitor.download(() => visitor.choose('File', 'csv'));
  const landing = fs.readFileSync(table, 'utf8').trim().split('\n').pop().split(',').map(Number);
  const [angle, height, g] = [await visitor.valueOf('Launch angle') * Math.PI / 180, await visitor.valueOf('Launch height'), await visitor.valueOf('Gravity')];
  const up = speed * Math.sin(angle);
  assert.ok(Math.abs(landing[1] - speed * Math.cos(angle) * (up + Math.sqrt(up * up + 2 * g * height)) / g) < 1e-3, landing);
});

test('every other kind of file is downloaded, with its formulas', async () => {
  const visitor = await visit(linkTo(CLIFF));
  await visitor.press('Show all');
  for (const [steps, start] of [[1, /^\xff\xd8/], [2, /<svg/], [3, /^%PDF/], [4, /^GIF89a/]]) {
    await visitor.choose('export', 'format');
    await visitor.keys('Home', ...Array(steps).fill('ArrowDown'), 'Enter');
    assert.match(fs.readFileSync(await visitor.download(() => visitor.press('save')), 'latin1').slice(0, 400), start);
  }
  const sheets = [];
  visitor.page.on('download', download => sheets.push(download));
  await visitor.choose('Assignments', 'worksheet', 'Save');
  while (sheets.length < 2)
    await visitor.settle();
  const key = sheets.find(sheet => sheet.suggestedFilename().toLowerCase().includes('scheme'));
  await key.saveAs(path.join(OUTPUT, 'key.pdf'));
  assert.match(execFileSync('pdftotext', [path.join(OUTPUT, 'key.pdf'), '-'], {encoding: 'utf8'}), /3\.30/);
});

test('menus take the keys, and offer nothing that is left out', async () => {
  const visitor = await visit();
  await visitor.press('Model');
  await visitor.keys('ArrowDown', 'ArrowDown', 'Enter');
  assert.match((await visitor.find({name: 'Model'})).text, /drag|air/i);
  for (const menu of ['File', 'View', 'Lab']) {
    await visitor.press(menu);
    assert.deepEqual(await visitor.all({kind: 'entry', text: /video|print|quit|recent|3D/i}), []);
    await visitor.keys('Escape', 'Escape');
  }
  await visitor.choose('Model', 'model:walker');
  await visitor.look('laptop-walker');
  await visitor.keys('Control+l');
  await visitor.look('laptop-lessons');
  await visitor.keys('ArrowRight', 'Enter');
  await visitor.press("Don't save");
  assert.equal((await saved(visitor)).title, JSON.parse(fs.readFileSync(readyLesson('02-strobe'), 'utf8')).title);
});

test('words are pasted into a question, and survive being dragged', async () => {
  const visitor = await visit(site.address, {...LAPTOP, permissions: ['clipboard-read', 'clipboard-write']});
  await visitor.page.evaluate(() => navigator.clipboard.writeText('How far does the ball fly?'));
  await visitor.choose('Lesson', 'tool:slides', {id: 'question', kind: /WordsView/});
  await visitor.keys('Control+v', 'Control+a');
  const {x, y} = await visitor.find({id: 'question', kind: 'QPlainTextEdit'});
  await visitor.drag({x: x + 30, y: y + 14}, {x: x + 150, y: y + 14});
  await visitor.keys('Enter');
  assert.equal((await saved(visitor)).slides[0].question, 'How far does the ball fly?');
});

test('a chart is copied as a picture', async () => {
  const visitor = await visit(site.address, {...LAPTOP, permissions: ['clipboard-read', 'clipboard-write']});
  await visitor.choose('export', 'Copy');
  await visitor.page.waitForTimeout(1000);
  assert.ok(await visitor.page.evaluate(async () => (await createImageBitmap(await (await navigator.clipboard.read())[0].getType('image/png'))).width) > 500);
});

test('a tablet on its side has the whole window, under a finger', async () => {
  const visitor = await visit(site.address, {...TABLET, viewport: {width: 1180, height: 820}});
  await visitor.slide('Launch speed', 0.6);
  assert.ok(Math.abs(await visitor.valueOf('Launch speed') - 30) < 1.5);
  await visitor.look('tablet on its side');
  await checkFitsFingers(visitor);
  assert.equal((await visitor.all({kind: /::(DerivationView|ChartView|StageView)/})).length, 3);
});

test('a lesson opens by link, and is presented', async () => {
  const visitor = await visit(linkTo(CLIFF));
  assert.equal(await visitor.page.title(), 'Launching from a cliff – Arcwise');
  await visitor.keys('F5');
  await visitor.find('class_view');
  assert.ok(await visitor.page.evaluate(() => document.fullscreenElement !== null));
  await visitor.look('presenting-asked');
  await visitor.press('Show all');
  await visitor.look('presenting-answered');
  await visitor.keys('PageDown');
  await visitor.find('2 / 3');
  await visitor.keys('Escape');
  await visitor.find('export');
  assert.deepEqual(site.sent.filter(file => file.name.includes('lesson=')), []);
});

test('a lesson opens from beside the page, also offline', async () => {
  const own = await serve();
  own.extra.set('week 3/悬崖.arcwise', fs.readFileSync(CLIFF));
  const address = own.address + '#file=' + encodeURI('week 3/悬崖.arcwise');
  const first = await visit(address);
  await first.find('1 / 3');
  await first.page.evaluate(() => navigator.serviceWorker.ready);
  await first.page.close();
  own.close();
  await (await visit(address, LAPTOP, first.context)).find('1 / 3');
});

test('a bad link is refused with its cause', async () => {
  const visitor = await visit(linkTo(CLIFF).slice(0, -40));
  site.extra.set('huge.arcwise', Buffer.alloc(21_000_000, ' '));
  await visitor.find({text: /incomplete or damaged/});
  for (const [fragment, cause] of [['lesson=' + zlib.deflateSync(Buffer.alloc(50_000_000)).toString('base64url'), /limit of 2 MB/],
                                   ['file=../other.arcwise', /not the name/], ['file=none.arcwise', /not in the same folder/], ['file=huge.arcwise', /limit of 20 MB/]]) {
    await visitor.press('OK');
    await visitor.page.goto(site.address + '#' + fragment);
    await visitor.find({text: cause});
  }
});

test('files open by picker and by drop', async () => {
  const visitor = await visit();
  await visitor.upload(CLIFF, () => visitor.keys('Control+o'));
  await visitor.find('1 / 3');
  const table = path.join(OUTPUT, 'gbk.csv');
  const rows = [0, 1, 2, 3, 4, 5].map(i => `${i / 10},${i * 0.3},${(0.4 * i - 0.049 * i * i).toFixed(4)}\n`).join('');
  // The headings are 时间, 水平 and 高度.
  fs.writeFileSync(table, Buffer.concat([Buffer.from('cab1bce42ccbaec6bd2cb8dfb6c80a', 'hex'), Buffer.from(rows)]));
  await visitor.drop(table);
  await visitor.page.waitForFunction(() => program.FS.analyzePath('/chinese').exists);
  await visitor.settle();
  await visitor.look('laptop-import');
  await visitor.keys('Enter');
  assert.match(JSON.stringify((await saved(visitor)).slides[0].measurements), /0\.775/);
});

test('a table is analysed and written up', async () => {
  const visitor = await visit();
  const table = path.join(OUTPUT, 'drop.csv');
  fs.writeFileSync(table, 't,y\n' + [0, 1, 2, 3, 4, 5].map(i => `${i / 10},${(2 - 0.048 * i * i).toFixed(4)}\n`).join(''));
  await visitor.drop(table);
  await checkWithAxe(visitor);
  await visitor.keys('Enter');
  await checkWithAxe(visitor);
  await visitor.press('open_write_up');
  for (const name of ['Table', 'Report', 'Graph']) {
    await visitor.page.getByRole('tab', {name}).last().dispatchEvent('click');
    await checkWithAxe(visitor);
  }
  await visitor.find({text: /g = 9\.600/});
  await visitor.look('laptop-write-up');
  const report = await visitor.download(async () => {
    await visitor.press('save_report');
    await visitor.keys('Enter');
  });
  assert.match(execFileSync('pdftotext', [report, '-'], {encoding: 'utf8'}), /g = 9\.600/);
});

test('work survives a reload and a closed tab', async () => {
  const visitor = await visit(linkTo(CLIFF));
  await visitor.keys('PageDown', 'Control+End', 'PageDown', 'Control+k');
  await visitor.slide('Launch speed', 0.8);
  const speed = await visitor.valueOf('Launch speed');
  await visitor.reload();
  await visitor.find('2 / 3');
  assert.equal(await visitor.valueOf('Launch speed'), speed);

  const beside = await visit(site.address, LAPTOP, visitor.context);
  assert.deepEqual(await beside.all('Recover'), []);
  await visitor.slide('Launch height', 0.2);
  const height = await visitor.valueOf('Launch height');
  await visitor.page.close({runBeforeUnload: true});
  await beside.page.waitForTimeout(500);
  const later = await visit(site.address, LAPTOP, visitor.context);
  await later.press('Recover');
  const {values, pins} = (await saved(later)).slides[1];
  assert.deepEqual([values.speed, values.height, pins.length], [speed, height, 2]);
});

for (const [name, device] of Object.entries({phone: PHONE, tablet: TABLET, 'phone on its side': {...PHONE, viewport: {width: 740, height: 360}}}))
  test(`a ${name} shows one panel at a time, with targets for a finger`, async () => {
    const visitor = await visit(site.address, device);
    assert.equal(await visitor.keyboard(), 'none');
    for (const [panel, kind] of [['derivation', /DerivationView/], ['charts', /ChartView/], ['stage', /StageView/]]) {
      await visitor.press('front:' + panel);
      assert.equal((await visitor.all({kind: /::(DerivationView|ChartView|StageView)/})).length, 1);
      await visitor.find({kind});
      await checkFitsFingers(visitor);
      await visitor.look(`${name}-${panel}`);
    }
    await visitor.slide('Launch speed', 0.6);
    assert.ok(Math.abs(await visitor.valueOf('Launch speed') - 30) < 1.5);
    await visitor.press({name: 'Launch angle', kind: 'QLineEdit'});
    await visitor.typeOnScreen('60');
    await visitor.keys('Enter');
    assert.deepEqual([await visitor.valueOf('Launch angle'), await visitor.keyboard()], [60, 'none']);

    for (const [menu, dialog] of [['Lesson', 'gallery'], ['File', 'export'], ['Assignments', 'link']]) {
      await visitor.choose('menus', menu);
      await visitor.look(`${name}-menu`);
      await visitor.press({kind: 'entry', id: dialog});
      await visitor.look(`${name}-${dialog}`);
      await checkFitsFingers(visitor);
      await visitor.press(dialog === 'link' ? 'Close' : 'Cancel');
    }
    await visitor.page.goto(linkTo(CLIFF));
    await visitor.find('1 / 3');
    await visitor.look(`${name}-lesson`);
    await visitor.choose('present', 'Show all');
    await checkFitsFingers(visitor);
    await visitor.look(`${name}-presenting`);
  });

test('a homework is done on a phone, through a reload, and the desktop program marks it', async () => {
  const visitor = await visit(linkTo(CLIFF, '--homework'), PHONE);
  await visitor.press('name');
  await visitor.typeOnScreen('Pupil 一');
  await visitor.look('homework-name');
  await visitor.press('Start');
  // She reads her own numbers from the question, and works the answer out herself.
  const numbers = async () => (await visitor.find({id: 'question'})).words.match(/\d+(\.\d+)?/g).map(Number);
  const answer = async text => {
    await visitor.press('answer0');
    await visitor.typeOnScreen(text);
  };
  const [speed, angle, height] = await numbers();
  const up = speed * Math.sin(angle * Math.PI / 180);
  await visitor.look('homework-question');
  await checkFitsFingers(visitor);
  await visitor.press('hint');
  await visitor.find({kind: /DerivationView/});
  await visitor.look('homework-hint');
  await answer(((up + Math.sqrt(up * up + 2 * 9.81 * height)) / 9.81).toFixed(2) + ' s');
  await visitor.press('check');
  await visitor.look('homework-checked');
  await visitor.choose('onwards', 'option:C');
  await answer('1 m/s');

  await visitor.reload();
  await visitor.press('continue0');
  await visitor.find('2 / 3');
  assert.equal((await visitor.find('answer0')).text, '1 m/s');
  await visitor.look('homework-reloaded');
  await visitor.choose('check', 'onwards');
  const [drop, range] = await numbers();
  await answer((range / Math.sqrt(2 * drop / 9.81)).toFixed(2) + ' m/s');
  await visitor.press('check');
  const handIn = await visitor.download(() => visitor.press('hand_in'));
  await visitor.look('homework-handed-in');

  desktop('mark', CLIFF, handIn, '-o', path.join(OUTPUT, 'marks.csv'));
  // Two of the three values and the vote are right, with one hint.
  assert.equal(fs.readFileSync(path.join(OUTPUT, 'marks.csv'), 'utf8').split('\r\n')[1], '"Pupil 一",1,1,0,1,3,4,1');

  const teacher = await visit(linkTo(CLIFF));
  const folder = fs.mkdtempSync(path.join(OUTPUT, 'class-'));
  fs.copyFileSync(handIn, path.join(folder, path.basename(handIn)));
  await teacher.upload(folder, () => teacher.choose('Assignments', 'mark', 'add_hand_ins'));
  await teacher.find('marks');
  await teacher.look('laptop-marks');
});

test('the single file works with no server', async () => {
  const visitor = await visit(pathToFileURL(path.join(ROOT, 'build-web/arcwise.html')).href);
  await visitor.slide('Launch speed', 0.6);
  await visitor.reload();
  assert.equal((await saved(visitor)).slides[0].values.speed, await visitor.valueOf('Launch speed'));
  assert.ok(Math.abs(await visitor.valueOf('Launch speed') - 30) < 1);
});
