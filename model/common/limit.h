#pragma once

namespace ratcade {

/// A bound of the save that play can run into. The model that keeps it reports it, at the action that meets it.
enum class Limit {
    Money,       ///< What does not fit into the wallet is not paid.
    DiaryDays,   ///< The oldest day makes room.
    Stories,     ///< The new story is not kept.
    EarlierRats, ///< The earliest rat makes room.
    SeriesGames, ///< The series ends as it stands.
    Score,       ///< It stops counting.
    PackRecords, ///< The new pack gets no record.
    Photos,      ///< The new photo is not taken.
};

} // namespace ratcade
