// Giving homework from the web page, and doing it in an LMS whose runtime is scorm-again.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import {test} from 'node:test';
import {pathToFileURL} from 'node:url';
import {RIVER, crossRiver, start, timeFlight, written} from './river.js';
import {checkWithAxe, linkTo, newVisitor, site, visit} from './setup.js';
import {OUTPUT, ROOT, TABLET, Visitor, desktop} from './visitor.js';

const unzipped = (zip, name) => execFileSync('unzip', ['-p', zip, name], {maxBuffer: 1e8});

function packaged(lesson) {
  const zip = path.join(OUTPUT, 'scorm.zip');
  desktop('assign', written(lesson), '--format', 'scorm', '--page-file', path.join(ROOT, 'build-web/arcwise.html'), '-o', zip);
  return zip;
}

/** It keeps what each commit sends, and gives that back at the next launch. */
async function serveLms(t, zip) {
  const launch = unzipped(zip, 'imsmanifest.xml').toString().match(/<resource [^>]*href="([^"]+)"/)[1];
  const lms = {cmi: {core: {student_id: 's17', student_name: 'Lovelace, Ada'}}, isDown: false, requests: []};
  const player = content => `<!doctype html><body style="margin: 0"><script src="runtime.js"></script><script>
      window.API = new Scorm12API({lmsCommitUrl: 'commit', logLevel: 5});
      API.loadFromJSON(${JSON.stringify({cmi: lms.cmi}).replaceAll('<', '\\u003c')});
      window.refused = [];
      const set = API.LMSSetValue.bind(API);
      API.LMSSetValue = (name, value) => { const result = set(name, value); result === 'true' || refused.push(name); return result; };
      </script>${content}`;
  const pages = {
    '/frame': () => player(`<iframe src="${launch}" style="display: block; border: 0; width: 100vw; height: 100vh"></iframe>`),
    '/popup': () => player(`<button onclick="window.open('${launch}', 'sco', 'width=1366,height=768')">Enter</button>`),
    '/runtime.js': () => fs.readFileSync(path.join(process.env.ARCWISE_NODE_MODULES, 'node_modules/scorm-again/dist/scorm12.min.js')),
    ['/' + launch]: () => unzipped(zip, launch),
  };
  const server = http.createServer(async (request, response) => {
    lms.requests.push(request.url);
    if (request.url !== '/commit') {
      response.writeHead(pages[request.url] ? 200 : 404, {'content-type': request.url.endsWith('.js') ? 'text/javascript' : 'text/html'});
      return response.end(pages[request.url]?.());
    }
    const sent = JSON.parse(Buffer.concat(await request.toArray()));
    if (!lms.isDown)
      lms.cmi = sent.cmi;
    response.writeHead(lms.isDown ? 503 : 200, {'content-type': 'application/json'});
    response.end(JSON.stringify(lms.isDown ? {result: 'false', errorCode: 101} : {result: 'true', errorCode: 0}));
  });
  await new Promise(resolve => server.listen(0, '127.0.0.1', resolve));
  t.after(() => { server.close(); server.closeAllConnections(); });
  return Object.assign(lms, {address: `http://127.0.0.1:${server.address().port}/`, launch});
}

test('a SCORM homework is left halfway, resumed in a fresh profile, and scored', async t => {
  const lms = await serveLms(t, packaged(RIVER));
  const first = await newVisitor();
  await first.openFramed(lms.address + 'frame');
  await first.find('Ada Lovelace');
  await crossRiver(first);
  await first.look('scorm-checked');
  await checkWithAxe(first);
  assert.deepEqual([lms.cmi.core.score.raw, lms.cmi.core.lesson_status], ['66.67', 'incomplete']);
  await first.press('onwards');
  await first.retype('answer0', '12');
  await first.page.waitForTimeout(2500);
  assert.deepEqual(await first.page.evaluate(() => refused), []);
  await first.context.close();

  const second = await newVisitor();
  await second.page.goto(lms.address + 'popup');
  const [page] = await Promise.all([second.page.waitForEvent('popup'), second.page.click('button')]);
  const popup = Object.assign(new Visitor(), {page, frame: page.mainFrame()});
  await popup.started();
  assert.equal((await popup.find('answer0')).text, '12');
  lms.isDown = true;
  await timeFlight(popup);
  assert.match((await popup.find('lms_status')).text, /has not stored your latest answers/);
  await popup.look('scorm-failed');
  await checkWithAxe(popup);
  lms.isDown = false;
  await page.waitForTimeout(5500);
  assert.match((await popup.find('lms_status')).text, /Your marks: 3 of 3/);
  await popup.press('hand_in');
  await popup.find({text: /has your answers/});
  await checkWithAxe(popup);
  await page.close({runBeforeUnload: true});
  await second.page.waitForTimeout(500);

  assert.deepEqual([Number(lms.cmi.core.score.raw), lms.cmi.core.lesson_status], [100, 'completed']);
  assert.deepEqual(Object.fromEntries(Object.values(lms.cmi.interactions).map(({id, result}) => [id, result])),
      {q1a: 'correct', q1b: 'correct', q2: 'correct'});
  assert.match(lms.cmi.interactions[2].student_response, /^[\d.]+ s$/);
  assert.deepEqual(await second.page.evaluate(() => refused), []);
  assert.deepEqual([...new Set(lms.requests)].filter(url => url !== '/favicon.ico').sort(), ['/commit', '/frame', '/index.html', '/popup', '/runtime.js']);
});

test('explanations too long for suspend_data come back whole, on a tablet', async t => {
  const parts = ['Explain.', 'Explain again.', 'And again.'].map(text => ({kind: 'explanation', text}));
  const lms = await serveLms(t, packaged({...RIVER, slides: [{model: 'projectile', question: 'Think.', parts}]}));
  let seed = 1;
  const babble = () => Array.from({length: 1900}, () => String.fromCharCode(97 + (seed = seed * 48271 % 2147483647) % 26)).join('');
  const answers = parts.map(babble);
  const first = await newVisitor();
  await first.openFramed(lms.address + 'frame');
  for (const [i, answer] of answers.entries()) {
    await first.press('answer' + i);
    await first.page.keyboard.insertText(answer);
  }
  await first.press('check');
  assert.ok(lms.cmi.suspend_data.length <= 4096 && Object.keys(lms.cmi.objectives).length > 0);
  assert.deepEqual(await first.page.evaluate(() => refused), []);
  const second = await newVisitor(TABLET);
  await second.openFramed(lms.address + 'frame');
  await second.look('scorm-tablet');
  for (const [i, answer] of answers.entries())
    assert.ok((await second.find({id: 'answer' + i})).words.endsWith(answer));
});

test('a package opened outside an LMS says so, and is handed in as a file', async t => {
  const lms = await serveLms(t, packaged(RIVER));
  const student = await visit(lms.address + lms.launch);
  await student.find({text: /not opened from your course/});
  await student.press('OK');
  await start(student, 'Ada');
  await student.find('Hand in…');
});

test('the page writes a file for students with no network', async () => {
  const teacher = await visit(linkTo(written({...RIVER, notes: 'SECRET'})));
  await teacher.page.waitForFunction(async () => (await navigator.serviceWorker.getRegistration())?.active);
  site.refuses = () => true;
  await teacher.context.setOffline(true);
  await teacher.choose('Assignments', 'assign');
  await teacher.look('laptop-giving');
  const file = await teacher.download(() => teacher.press('give'), '.html').finally(() => site.refuses = () => false);
  const html = fs.readFileSync(file, 'utf8');
  assert.ok(html.length < 12_000_000 && html.includes('GNU GENERAL PUBLIC LICENSE'));
  assert.ok(!html.includes('SECRET') && !html.includes('range > 38'));
  const student = await visit(pathToFileURL(file).href);
  await start(student, 'Ada');
  await crossRiver(student);
  assert.match((await student.find('guide')).text, /teacher will mark your choice/);
  assert.equal(await student.page.title(), 'The river');
});

test('a long export shows its progress and can be cancelled', async t => {
  const teacher = await visit(linkTo(written(RIVER)));
  await teacher.choose('Assignments', 'assign', 'to_moodle');
  await teacher.retype('versions', '150');
  await teacher.press('give');
  await teacher.find('progress');
  await teacher.press('Cancel');
  assert.deepEqual(await teacher.all('progress'), []);

  await teacher.page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver(list => longest = Math.max(longest, ...list.getEntries().map(({duration}) => duration))).observe({type: 'longtask'});
  });
  const file = await teacher.download(async () => {
    await teacher.press('give');
    await teacher.find('progress');
    await teacher.look('laptop-progress');
  });
  t.diagnostic(`The longest pause was ${await teacher.page.evaluate(() => longest)} ms`);
  assert.ok(fs.readFileSync(file, 'utf8').match(/type="cloze"/g).length > 200);
});
