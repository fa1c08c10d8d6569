// A character for each zone.

import { neighboursOfZones, type Zoning } from '../zones.js';

/**
 * The label of each cell. Past the end of the alphabet it starts again, and skips the labels of a
 * zone's neighbours, of which there are at most 20, in either case: a text may be put in capitals.
 */
export function labelCells(zoning: Zoning, alphabet: string): string {
  const labels: string[] = [];
  neighboursOfZones(zoning).forEach((neighbours, zone) => {
    const taken = neighbours.map((other) => labels[other]?.toLowerCase());
    let next = zone;
    while (taken.includes(alphabet[next % alphabet.length]!.toLowerCase())) next++;
    labels[zone] = alphabet[next % alphabet.length]!;
  });
  return zoning.zones.map((zone) => labels[zone]).join('');
}

export const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
