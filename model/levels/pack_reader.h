#pragma once

#include "model/levels/pack.h"

#include <variant>

namespace ratcade::breakout {

inline constexpr int PackFormatVersion = 2;
inline constexpr int MaxXmlDepth = 32;
inline constexpr int MaxXmlAttributes = 200;

struct PackError
{
    enum class Cause {
        Unreadable, ///< The detail is the system's reason.
        NotAFile,   ///< Nothing is there.
        Folder,
        PipeOrDevice,
        TooLarge,
        UnknownFormat,
        NewerFormat,
        NoLevels,
        TooManyLevels,
        GridTooLarge,
        NestedTooDeeply,
        TooManyAttributes,
        BadXml,   ///< The detail is the parser's reason.
        Expected, ///< The detail is the keyword that should stand here.
        EndsEarly,
        ShortRow,     ///< The detail is the width that it should have.
        UnevenRow,    ///< The detail is the width that it should have.
        UnknownWord,  ///< The detail is the keyword, brick, drop or backdrop.
        BadNumber,    ///< The detail is what stands there.
        OutsideGrid,  ///< The detail is the position.
        NotInstalled, ///< The detail is the system's reason.
        TooManyParts,
        FixedBrick,      ///< The detail is the brick, which cannot move.
        SavedGameLostIt, ///< The pack of the game in progress is gone or has changed.
    };

    Cause cause = Cause::UnknownFormat;
    int line = 0; ///< From 1, or 0 if it concerns the whole file.
    QString detail;
    QString path;
};

using PackResult = std::variant<Pack, PackError>;

/// Reads a Ratcade, LBreakout or KBreakout pack, telling which from its content. It gives the pack, with a
/// warning for whatever it left out, or an error. A pack that names no title gets one from \a path.
PackResult readPack(const QByteArray &bytes, const QString &path, qint64 maxSize = Pack::MaxFileSize);
PackResult readPackFile(const QString &path);

/// The pack that ships with the game.
Pack campaign();
inline constexpr QStringView CampaignId = u"campaign";

} // namespace ratcade::breakout
