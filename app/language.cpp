#include "app/language.h"

#include "model/common/logging.h"

#include <QGuiApplication>
#include <QLibraryInfo>

using namespace Qt::StringLiterals;

namespace ratcade {
namespace {

bool isMoreThanALanguage(const QString &locale)
{
    return locale.contains(u'_') || locale.contains(u'-');
}

} // namespace

const Language::Shipped &Language::nearestTo(const QStringList &wishes, std::span<const Shipped> among)
{
    QList<QLocale::Language> passedOver;
    for (const QString &name : wishes) {
        const QLocale wish(name);
        // Systems follow "zh_TW" with a bare "zh", which does not ask for another script.
        if (!isMoreThanALanguage(name) && passedOver.contains(wish.language()))
            continue;
        const Shipped *nearest = nullptr;
        for (const Shipped &shipped : among) {
            const QLocale offer(shipped.code);
            const bool isReadable = offer.language() == wish.language() && offer.script() == wish.script();
            if (isReadable && (!nearest || offer.territory() == wish.territory()))
                nearest = &shipped;
        }
        if (nearest)
            return *nearest;
        passedOver.append(wish.language());
    }
    return among.front();
}

Language::Language(const QLocale &system)
    : m_system(system)
{
}

void Language::use(const QString &locale)
{
    m_followsSystem = locale.isEmpty();
    const QStringList wishes = m_followsSystem ? m_system.uiLanguages() : QStringList{locale};
    m_code = nearestTo(wishes).code.toString();

    // Numbers follow the region where one is known: Morocco writes Arabic with other digits than Egypt.
    const QLocale plain(m_code);
    const QLocale regional = isMoreThanALanguage(locale) ? QLocale(locale) : m_system;
    QLocale::setDefault(regional.language() == plain.language() ? regional : plain);

    qCDebug(logLanguage) << "using" << m_code << "with the numbers of" << QLocale().name() << "for" << wishes;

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
