#pragma once

#include <QFont>
#include <QObject>

namespace ratcade {

enum class ThemeChoice { System, Light, Dark };

/// Gives the application its style and its light or dark colours.
class Appearance : public QObject
{
    Q_OBJECT

public:
    /// Create it before anything changes the palette, which tells whether the system is dark.
    explicit Appearance(QObject *parent = nullptr);
    /// Gives the application its system font back, which the style has scaled.
    ~Appearance() override;

    ThemeChoice choice() const { return m_choice; }
    void use(ThemeChoice choice);

private:
    bool isSystemDark() const;

    QFont m_systemFont;
    bool m_startedDark;
    ThemeChoice m_choice = ThemeChoice::System;
};

} // namespace ratcade
