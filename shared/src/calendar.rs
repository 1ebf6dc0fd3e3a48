//! UTC days and weeks. Times are Unix milliseconds.

use std::{fmt, str::FromStr};

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

pub const SECOND: i64 = 1000;
pub const MINUTE: i64 = 60 * SECOND;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;

/// A UTC date, written `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(value_type = String, format = Date))]
pub struct Date(i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a date is a real day written YYYY-MM-DD")]
pub struct BadDate;

impl Date {
    /// The date on which `time` falls.
    pub fn of(time: i64) -> Self {
        Self(time.div_euclid(DAY) as i32)
    }

    /// The time of its midnight.
    pub fn start(self) -> i64 {
        i64::from(self.0) * DAY
    }

    pub fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add(days))
    }

    /// The first day of its week.
    pub fn monday(self) -> Self {
        // The epoch was a Thursday.
        self.plus(-(self.0 + 3).rem_euclid(7))
    }

    /// 01:00 on the next day. The date's boards take no result after it, and its daily replays open.
    pub fn closes_at(self) -> i64 {
        self.start() + DAY + HOUR
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let date = NaiveDate::from_epoch_days(self.0).unwrap_or_default();
        write!(f, "{:04}-{:02}-{:02}", date.year(), date.month(), date.day())
    }
}

impl FromStr for Date {
    type Err = BadDate;

    // Not chrono's parser, which would be a large part of the site's download.
    fn from_str(text: &str) -> Result<Self, BadDate> {
        let mut numbers = text.trim().splitn(3, '-').map(|part| part.parse::<u32>().ok());
        let mut next = || numbers.next().flatten().ok_or(BadDate);
        let (year @ 1000..=9999, month, day) = (next()?, next()?, next()?) else { return Err(BadDate) };
        NaiveDate::from_ymd_opt(year as i32, month, day).map(|date| Self(date.to_epoch_days())).ok_or(BadDate)
    }
}

impl TryFrom<String> for Date {
    type Error = BadDate;

    fn try_from(text: String) -> Result<Self, BadDate> {
        text.parse()
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn date(text: &str) -> Date {
        text.parse().unwrap()
    }

    #[test]
    fn a_date_runs_from_midnight_to_midnight_in_utc() {
        let midnight = 1_835_395_200_000;
        assert_eq!(Date::of(midnight - 1).to_string(), "2028-02-28");
        assert_eq!(Date::of(midnight).to_string(), "2028-02-29");
        assert_eq!(date("2028-02-29").start(), midnight);
        assert_eq!(date("2028-02-28").closes_at(), midnight + HOUR);
    }

    #[test]
    fn a_week_starts_on_monday_even_across_a_new_year() {
        assert_eq!(date("2027-01-03").monday(), date("2026-12-28"));
        assert_eq!(date("2027-01-04").monday(), date("2027-01-04"));
    }

    #[test]
    fn only_real_days_in_iso_order_are_dates() {
        for text in ["2027-02-29", "2027-13-01", "02-01-2027", "2027-01", "2027-01-02-03", "today", ""] {
            assert_eq!(text.parse::<Date>(), Err(BadDate), "{text}");
        }
    }
}
