#include "app/language.h"

#include <QGuiApplication>
#include <QLibraryInfo>

using namespace Qt::StringLiterals;

namespace ratcade {
namespace {

const Language::Shipped &nearestTo(const QStringList &wishes)
{
    for (const QString &wish : wishes) {
        for (const Language::Shipped &shipped : Language::All) {
            if (QLocale(wish).language() == QLocale(shipped.code).language())
                return shipped;
        }
    }
    return Language::All.front();
}

} // namespace

Language::Language(const QLocale &system)
    : m_system(system)
{
}

void Language::use(const QString &locale)
{
    m_followsSystem = locale.isEmpty();
    m_code = nearestTo(m_followsSystem ? m_system.uiLanguages() : QStringList{locale}).code.toString();

    // Numbers follow the region where one is known: Morocco writes Arabic with other digits than Egypt.
    const QLocale plain(m_code);
    const bool namesRegion = locale.contains(u'_') || locale.contains(u'-');
    const QLocale regional = namesRegion ? QLocale(locale) : m_system;
    QLocale::setDefault(regional.language() == plain.language() ? regional : plain);

    QCoreApplication::removeTranslator(&m_gameTranslator);
    QCoreApplication::removeTranslator(&m_qtTranslator);
    if (m_qtTranslator.load(u"qtbase_"_s + m_code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qtTranslator);
    if (m_gameTranslator.load(u":/i18n/ratcade_"_s + m_code))
        QCoreApplication::installTranslator(&m_gameTranslator);

    // Qt would take the direction from its own translation, which may not be installed.
    if (qobject_cast<QGuiApplication *>(QCoreApplication::instance()))
        QGuiApplication::setLayoutDirection(plain.textDirection());
}

} // namespace ratcade
