#include "tests/support/session.h"

#include "tests/support/files.h"

#include <QTest>

using namespace Qt::StringLiterals;

namespace ratcade::test {
namespace {

Preferences applied(Preferences preferences)
{
    preferences.appearance.use(preferences.settings.theme());
    preferences.language.use(preferences.settings.language());
    preferences.motion.setReduced(preferences.settings.isMotionReduced());
    preferences.speaker.setVolume(preferences.settings.volume());
    preferences.speaker.setMuted(preferences.settings.isMuted());
    return preferences;
}

} // namespace

Session::Run::Run(const QString &folder, const Start &start, Clock clock)
    : settings(folder)
    , language(start.system)
    , motion(std::move(clock))
    , arcade(folder, start.seed, start.packFolders)
    , window(arcade, applied({settings, language, appearance, motion, speaker}))
{
}

Session::Session(const Start &start)
    : m_start(start)
{
    if (start.save)
        writeFile(savePath(), save::encode(*start.save));
    restart();
    if (start.tab)
        window().showTab(*start.tab);
}

QString Session::savePath() const
{
    return m_folder.filePath(u"save.json"_s);
}

save::SaveData Session::saved() const
{
    QCoreApplication::processEvents();
    return std::get<save::SaveData>(save::decode(readFile(savePath())));
}

void Session::quit()
{
    if (m_run)
        m_run->window.close();
    m_run.reset();
}

void Session::restart()
{
    quit();
    m_run = std::make_unique<Run>(folder(), m_start, [this] { return m_now; });
    window().show();
    QVERIFY(QTest::qWaitForWindowActive(&window()));
}

} // namespace ratcade::test
