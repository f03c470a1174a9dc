#pragma once

#include <QLocale>
#include <QTranslator>

#include <array>
#include <span>

namespace ratcade {

/// Owns the game's and Qt's translations, and switches them live.
class Language
{
public:
    struct Shipped
    {
        QStringView code;
        QStringView ownName;
    };

    /// The one list of languages: the build reads it too, a row to a line. The first is the fallback.
    static constexpr auto All = std::to_array<Shipped>({
        {u"en", u"English"},
        {u"de", u"Deutsch"},
        {u"es", u"Español"},
        {u"fr", u"Français"},
        {u"id", u"Bahasa Indonesia"},
        {u"it", u"Italiano"},
        {u"pl", u"Polski"},
        {u"pt_BR", u"Português (Brasil)"},
        {u"tr", u"Türkçe"},
        {u"ru", u"Русский"},
        {u"uk", u"Українська"},
        {u"ar", u"العربية"},
        {u"ja", u"日本語"},
        {u"ko", u"한국어"},
        {u"zh_CN", u"简体中文"},
        {u"zh_TW", u"繁體中文"},
    });

    /// The language for the first of the \a wishes that \a among has in the same script. Of several such, it is the
    /// one of the same region. Without any, it is the first of \a among, which must not be empty.
    static const Shipped &nearestTo(const QStringList &wishes, std::span<const Shipped> among = All);

    explicit Language(const QLocale &system = QLocale::system());

    /// Switches to the shipped language nearest to \a locale, or to the system's if \a locale is empty.
    void use(const QString &locale);

    /// The code of the language in use.
    const QString &code() const { return m_code; }
    bool followsSystem() const { return m_followsSystem; }

private:
    QLocale m_system;
    QTranslator m_gameTranslator;
    QTranslator m_qtTranslator;
    QString m_code;
    bool m_followsSystem = true;
};

} // namespace ratcade
