#include "tests/support/session.h"

#include "tests/support/files.h"

#include <QTest>

using namespace Qt::StringLiterals;

namespace ratcade::test {

Session::Session(const Start &start)
    : m_start(start)
{
    if (start.save)
        writeFile(savePath(), save::encode(*start.save));
    restart();
    window().resize(MainWindow::DefaultSize); // whatever the size of the screen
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
    if (m_program && save::BackgroundWriter::isWorthItFor(arcade().snapshot()))
        arcade().saveNow(); // waits for the other thread
    return std::get<save::SaveData>(save::decode(readFile(savePath())));
}

void Session::quit()
{
    if (m_program)
        window().close();
    m_program.reset();
}

void Session::restart()
{
    quit();
    m_program = std::make_unique<Program>(StartupOptions{.settingsFolder = folder(),
                                                         .saveFolder = folder(),
                                                         .packFolders = m_start.packFolders,
                                                         .systemLocale = m_start.system,
                                                         .locale = m_start.locale,
                                                         .seed = m_start.seed,
                                                         .clock = [this] { return m_now; },
                                                         .today = [this] { return m_start.today; }});
    window().show();
    QVERIFY(QTest::qWaitForWindowActive(&window()));
}

} // namespace ratcade::test
