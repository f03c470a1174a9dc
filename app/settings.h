#pragma once

#include "app/appearance.h"
#include "app/tab.h"
#include "model/common/whole_file.h"
#include "widgets/breakout/play_controls.h"

#include <QObject>
#include <QVariantMap>

namespace ratcade {

/// The one source of the player's preferences: the menus set them here, and all that depends on one follows its
/// signal. A missing or unknown value reads as the default.
class Settings : public QObject
{
    Q_OBJECT

public:
    static constexpr std::array TextSizes{100, 125, 150, 175, 200};

    explicit Settings(const QString &folder, QObject *parent = nullptr);
    ~Settings() override;

    /// Empty to follow the system.
    QString language() const;
    void setLanguage(const QString &code);

    ThemeChoice theme() const;
    void setTheme(ThemeChoice theme);

    /// In percent: one of TextSizes.
    int textSize() const;
    void setTextSize(int percent);

    bool isMotionReduced() const;
    void setMotionReduced(bool isReduced);

    bool showsHints() const;
    void setShowsHints(bool showsHints);

    /// In percent, from 0 to 100.
    int volume() const;
    void setVolume(int percent);

    bool isMuted() const;
    void setMuted(bool isMuted);

    /// They are stored whenever they change.
    breakout::ControlChoices &controls() { return m_controls; }
    Tab tab() const;
    void setTab(Tab tab);

    QByteArray geometry() const;
    void setGeometry(const QByteArray &geometry);

    /// Writes the changes now, not when the event loop is next idle.
    void sync();
    /// What stood in the place of the file at the last look. Meanwhile, the settings last only until the end.
    const std::optional<FileError> &obstacle() const { return m_obstacle; }

signals:
    /// Emitted even if the stored code is the same, since --lang may have put another language in use.
    void languageChosen(const QString &code);
    void themeChanged(ratcade::ThemeChoice theme);
    void textSizeChanged(int percent);
    void motionReducedChanged(bool isReduced);
    void showsHintsChanged(bool showsHints);
    void volumeChanged(int percent);
    void mutedChanged(bool isMuted);
    void obstacleAppeared();

private:
    QVariant valueOf(const char *key) const;
    void setValue(const char *key, const QVariant &value);
    bool lookForObstacle();
    void readControls();
    void storeControls();
    /// Stores \a stored under \a key, and emits \a changed if that makes \a read give another value.
    template <typename Value>
    void store(const char *key, const QVariant &stored, Value (Settings::*read)() const,
               void (Settings::*changed)(Value));

    // A QSettings that stayed open would write by itself, and wait for ever on a pipe.
    QString m_path;
    QVariantMap m_values;
    QVariantMap m_unwritten;
    std::optional<FileError> m_obstacle;
    breakout::ControlChoices m_controls;
};

} // namespace ratcade
