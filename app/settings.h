#pragma once

#include "app/appearance.h"
#include "app/tab.h"

#include <QSettings>

namespace ratcade {

/// The player's preferences. A missing or unknown value reads as the default.
class Settings
{
public:
    explicit Settings(const QString &folder);

    /// Empty to follow the system.
    QString language() const;
    void setLanguage(const QString &code);

    ThemeChoice theme() const;
    void setTheme(ThemeChoice theme);

    bool isMotionReduced() const;
    void setMotionReduced(bool isReduced);

    bool showsHints() const;
    void setShowsHints(bool showsHints);

    /// In percent.
    int volume() const;
    void setVolume(int percent);

    bool isMuted() const;
    void setMuted(bool isMuted);

    Tab tab() const;
    void setTab(Tab tab);

    QByteArray geometry() const;
    void setGeometry(const QByteArray &geometry);

private:
    QSettings m_store;
};

} // namespace ratcade
