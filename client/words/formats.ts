// Numbers, times and lists, as the visitor's language writes them.

import { selectOrdinal } from "@lingui/core/macro";
import { i18n } from "./i18n.ts";

function numbers(options: Intl.NumberFormatOptions) {
  let format: Intl.NumberFormat | undefined;
  return (value: number) => {
    format ??= new Intl.NumberFormat(i18n.locale, options);
    return format.format(value).replace("-", "−");
  };
}

export const number = numbers({});
export const signed = numbers({ signDisplay: "exceptZero" });
/** Of a share from 0 to 1. */
export const percent = numbers({ style: "percent", minimumFractionDigits: 1 });

export function ordinal(place: number) {
  return selectOrdinal(place, { one: "#st", two: "#nd", few: "#rd", other: "#th" });
}

export function clock(seconds: number) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The time that so many generations take. */
export function clockAt(generations: number, { tick_ms }: { tick_ms: number }) {
  return clock(Math.ceil((generations * tick_ms) / 1000));
}

/** Of milliseconds since 1970. */
export function date(time: number) {
  return new Date(time).toLocaleString(i18n.locale, { dateStyle: "medium", timeStyle: "short" });
}

/** Of a day such as 2027-03-01. */
export function day(date: string) {
  return new Date(date).toLocaleDateString(i18n.locale, { dateStyle: "long", timeZone: "UTC" });
}

export function list(items: string[], type?: "disjunction") {
  return new Intl.ListFormat(i18n.locale, { type }).format(items);
}

/** Someone's own text, for a plain sentence whose direction it must not change. */
export function isolate(text: string) {
  return `\u2068${text}\u2069`;
}
