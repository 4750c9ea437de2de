/** Names that are not the city of an IANA zone. A state that spans zones gets its most lived-in. */
const ALIASES: Record<string, string> = {
  'America/New_York':
    'et, est, edt, eastern, east coast, ny, nyc, new york city, manhattan, brooklyn, boston, ' +
    'philadelphia, philly, pittsburgh, dc, washington dc, baltimore, atlanta, atl, miami, orlando, ' +
    'tampa, jacksonville, charlotte, raleigh, cleveland, columbus, cincinnati, buffalo, ' +
    'connecticut, delaware, florida, georgia, indiana, kentucky, maine, maryland, massachusetts, ' +
    'michigan, new hampshire, new jersey, north carolina, ohio, pennsylvania, rhode island, ' +
    'south carolina, vermont, virginia, west virginia',
  'America/Chicago':
    'ct, cst, cdt, central, houston, dallas, austin, san antonio, fort worth, nashville, memphis, ' +
    'new orleans, nola, minneapolis, milwaukee, st louis, kansas city, oklahoma city, omaha, ' +
    'alabama, arkansas, illinois, iowa, kansas, louisiana, minnesota, mississippi, missouri, ' +
    'nebraska, north dakota, oklahoma, south dakota, tennessee, texas, wisconsin',
  'America/Denver':
    'mt, mst, mdt, mountain, salt lake city, slc, albuquerque, el paso, boulder, colorado, idaho, ' +
    'montana, new mexico, utah, wyoming',
  'America/Phoenix': 'arizona, tucson, scottsdale',
  'America/Los_Angeles':
    'pt, pst, pdt, pacific, west coast, la, sf, san francisco, san fran, bay area, san diego, ' +
    'san jose, oakland, sacramento, seattle, portland, las vegas, vegas, california, cali, nevada, ' +
    'oregon, washington state',
  'America/Anchorage': 'akst, akdt, alaska',
  'Pacific/Honolulu': 'hst, hawaii, maui',
  'America/Halifax': 'atlantic, nova scotia',
  'America/Toronto': 'ontario, ottawa, montreal, quebec',
  'America/Edmonton': 'alberta, calgary',
  'America/Vancouver': 'british columbia',
  'America/Mexico_City': 'mexico, cdmx',
  'America/Sao_Paulo': 'brazil, rio, rio de janeiro',
  'America/Santiago': 'chile',
  'America/Guayaquil': 'ecuador, quito',
  'America/Buenos_Aires': 'argentina',
  UTC: 'utc, gmt',
  'Europe/London':
    'bst, uk, britain, great britain, british, england, scotland, wales, manchester, edinburgh, ' +
    'glasgow, belfast',
  'Europe/Lisbon': 'portugal, porto',
  'Europe/Madrid': 'spain, barcelona',
  'Europe/Berlin': 'cet, cest, central european, germany, munich, frankfurt, hamburg',
  'Europe/Rome': 'milan, florence, venice',
  'Europe/Zurich': 'geneva',
  'Europe/Athens': 'eet, eest, eastern european',
  'Europe/Kyiv': 'kyiv, ukraine',
  'Europe/Istanbul': 'turkey',
  'Africa/Johannesburg': 'cape town',
  'Asia/Jerusalem': 'tel aviv',
  'Asia/Dubai': 'uae, abu dhabi',
  'Asia/Kolkata': 'ist, india, kolkata, delhi, new delhi, mumbai, bangalore, bengaluru, chennai',
  'Asia/Ho_Chi_Minh': 'ho chi minh city, hanoi',
  'Asia/Makassar': 'bali',
  'Asia/Shanghai': 'china, beijing, shenzhen',
  'Asia/Seoul': 'kst, korea',
  'Asia/Tokyo': 'jst, osaka, kyoto',
  'Australia/Sydney': 'aest, aedt, canberra',
  'Pacific/Auckland': 'nz, nzst, nzdt, new zealand, wellington',
};

/** Node 22 has the getter and later versions have the method. */
type LocaleWithZones = Intl.Locale & { timeZones?: string[]; getTimeZones?: () => string[] };

function nameKey(name: string): string {
  return name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}.'’]/gu, '')
    .replace(/[^a-z/]+/g, ' ')
    .trim()
    .replace(/^the /, '');
}

function countriesWithOneZone(): [string, string][] {
  const names = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
  const letters = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
  const regions = letters.flatMap((first) => letters.map((second) => first + second));
  return regions.flatMap((region): [string, string][] => {
    const name = names.of(region);
    if (!name) return [];
    const locale: LocaleWithZones = new Intl.Locale('en', { region });
    const [zone, ...others] = locale.getTimeZones?.() ?? locale.timeZones ?? [];
    return zone && others.length === 0 ? [[name, zone]] : [];
  });
}

const ZONES = new Map(
  [
    ...countriesWithOneZone(),
    ...Intl.supportedValuesOf('timeZone').flatMap((zone): [string, string][] => [
      [zone, zone],
      [zone.slice(zone.lastIndexOf('/') + 1), zone],
    ]),
    ...Object.entries(ALIASES).flatMap(([zone, names]) =>
      [zone, ...names.split(', ')].map((name): [string, string] => [name, zone]),
    ),
  ].map(([name, zone]) => [nameKey(name), zone]),
);

const ZONE_SUFFIX = /(?: standard| daylight| summer)?(?: time ?zone| time| zone)?$/;

/** The IANA zone of a city, US state, country, nickname or abbreviation. */
export function findZone(place: string): string | null {
  // In "Portland, Maine" the region is the surer half; in "Perth, Australia" only the city is known.
  const names = [place, ...place.split(',').reverse()].map(nameKey);
  return names.map((name) => ZONES.get(name.replace(ZONE_SUFFIX, ''))).find(Boolean) ?? null;
}
