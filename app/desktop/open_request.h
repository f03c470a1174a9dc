#pragma once

#include "app/tab.h"

#include <QDir>

namespace ratcade {

/// What a start of the program asks for. A second start leaves it as a file in the data folder, where the first
/// instance picks it up, so that neither a session bus nor Qt Network is needed.
struct OpenRequest
{
    QString pack; ///< An absolute path, or empty.
    std::optional<Tab> tab;
    QString locale;
    /// Lets the receiver take the focus under Wayland.
    QString activationToken;

    /// Waits a few seconds at most, and returns whether the instance that has \a folder took the request.
    bool handOver(const QDir &folder) const;
    /// Takes the requests in \a folder that come from this display. A window on another would not be seen.
    static QList<OpenRequest> takeAll(const QDir &folder);
};

} // namespace ratcade
