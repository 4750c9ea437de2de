import { findZone } from './zones.js';

describe('findZone', () => {
  it.each([
    ['L.A.', 'America/Los_Angeles'],
    ['pacific time', 'America/Los_Angeles'],
    ['new york', 'America/New_York'],
    ['ET', 'America/New_York'],
    ['Portland, Maine', 'America/New_York'],
    ['Texas', 'America/Chicago'],
    ['Central Standard Time', 'America/Chicago'],
    ['São Paulo', 'America/Sao_Paulo'],
    ['the UK', 'Europe/London'],
    ['France', 'Europe/Paris'],
    ['europe/berlin', 'Europe/Berlin'],
    ['India', 'Asia/Kolkata'],
    ['Japan', 'Asia/Tokyo'],
    ['Perth, Australia', 'Australia/Perth'],
    ['Australia', null],
    ['a meeting', null],
    ['', null],
  ])('%s', (place, zone) => {
    expect(findZone(place)).toBe(zone);
  });
});
