import { splitLinks } from './links.js';

it.each([
  ['Sign up at http://localhost:3000/signup.', ['http://localhost:3000/signup']],
  [
    '(https://a.example/x?y=1) or https://b.example!',
    ['https://a.example/x?y=1', 'https://b.example'],
  ],
  ['Read https://a.example/Focus_(mind), then rest', ['https://a.example/Focus_(mind)']],
  ['“HTTPS://A.EXAMPLE/x”… or https://b.example?!', ['HTTPS://A.EXAMPLE/x', 'https://b.example']],
  ['javascript:alert(1) and <b>bold</b>', []],
  ['ftp://a.example, data:text/html,hi or just https://.', []],
])('finds the links in "%s" and loses no character', (body, links) => {
  const parts = splitLinks(body);
  expect(parts.filter(({ isLink }) => isLink).map(({ text }) => text)).toEqual(links);
  expect(parts.map(({ text }) => text).join('')).toBe(body);
});
