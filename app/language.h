#pragma once

#include <QLocale>
#include <QTranslator>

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

    /// The first is the fallback.
    static constexpr std::array<Shipped, 10> All{{
        {u"en", u"English"},
        {u"de", u"Deutsch"},
        {u"es", u"Español"},
        {u"fr", u"Français"},
        {u"pt_BR", u"Português (Brasil)"},
        {u"ru", u"Русский"},
        {u"uk", u"Українська"},
        {u"ar", u"العربية"},
        {u"ja", u"日本語"},
        {u"zh_CN", u"简体中文"},
    }};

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
