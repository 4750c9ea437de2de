import { parsePhoneNumberFromString } from 'libphonenumber-js';

/** An E.164 number as people write it: `+1 (415) 555-0100` or `+44 7700 900123`. */
export function formatPhone(phone: string): string {
  const number = parsePhoneNumberFromString(phone);
  if (!number) return phone;
  return number.countryCallingCode === '1'
    ? `+1 ${number.formatNational()}`
    : number.formatInternational();
}
