import assert from 'node:assert/strict';
import { Text } from '../../bots/support/bot/text.js';
import { accepts, hex, nbt, refuses } from './stream.js';

const say = (s, content) => Text.fromNbt(s.send('system_chat', { content }).content);

refuses('an emoji as 4 bytes, as prismarine-nbt writes it', 'modified-utf8', (s) => say(s, nbt('😀')));
refuses('a NUL as one byte', 'modified-utf8', (s) => say(s, hex('08 0001 00')));
refuses('a cut character', 'modified-utf8', (s) => say(s, hex('08 0002 e282')));
refuses('an emoji as 4 bytes in a key', 'modified-utf8', (s) => say(s, nbt({ text: '', '😀': 1 })));
accepts('modified UTF-8', (s) => assert.equal(say(s, hex('08 000d c080 c3a9 e282ac eda0bd edb880')).text, '\0é€😀'));

refuses('a named root', 'spare-bytes', (s) => say(s, hex('08 0000 0001 41')));
refuses('an end tag for a component', 'nbt', (s) => say(s, hex('00')));
refuses('a list of end tags that is not empty', 'nbt', (s) => say(s, hex('09 00 00000001')));

const click = (event) => ({ text: 'x', click_event: event });
const hover = (event) => ({ text: 'x', hover_event: event });

for (const [title, component] of Object.entries({
  'a number for a component': 7,
  'an empty list': [],
  'a component without content': { color: 'red' },
  'text that is no string': { text: 7 },
  'an unknown colour': { text: 'x', color: 'orange' },
  'a short hex colour': { text: 'x', color: '#fff' },
  'a style flag that is a string': { text: 'x', bold: 'true' },
  'an empty extra': { text: 'x', extra: [] },
  'a fault deep in extra': { text: '', extra: [{ text: '', extra: [{ text: 'x', color: 'pink' }] }] },
  'a fault in a translation\'s argument': { translate: 'x', with: [{ text: 'x', color: 'pink' }] },
  'the old key clickEvent': { text: 'x', clickEvent: { action: 'run_command', value: '/go' } },
  'the old key value for a command': click({ action: 'run_command', value: '/go' }),
  'a section sign in a command': click({ action: 'run_command', command: '/say §c' }),
  'a line break in a command': click({ action: 'suggest_command', command: '/go\n' }),
  'a URL that is not http(s)': click({ action: 'open_url', url: 'file:///pack.zip' }),
  'a page that is a string': click({ action: 'change_page', page: '2' }),
  'a click that opens a file': click({ action: 'open_file', path: 'x' }),
  'the old key contents for a tooltip': hover({ action: 'show_text', contents: 'x' }),
  'a tooltip of no such item': hover({ action: 'show_item', id: 'minecraft:tower' }),
})) refuses(title, 'text', (s) => say(s, nbt(component)));

accepts('styles, events, translations and a mixed list', (s) => {
  const text = say(s, nbt({
    text: 'A ', color: '#ff8800', bold: 1,
    click_event: { action: 'open_url', url: 'https://example.org/a?b=c' },
    hover_event: { action: 'show_text', value: 'tip' },
    extra: [{ '': 'B ' }, { translate: 'multiplayer.player.joined', with: ['Bob'], color: 'yellow' }],
  }));
  assert.equal(text.text, 'A B Bob joined the game');
  assert.deepEqual([text.colorOf('B '), text.colorOf('joined'), text.spans.at(-1).bold], ['#ff8800', 'yellow', true]);
});
