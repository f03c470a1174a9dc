#pragma once

#include "app/program.h"

#include <QTemporaryDir>

#include <memory>

namespace ratcade::test {

/// What a Session finds when it begins.
struct Start
{
    std::optional<Tab> tab;
    std::optional<save::SaveData> save;
    QLocale system{QLocale::English, QLocale::UnitedStates};
    Seed seed{1};
    QStringList packFolders;
    /// As given with --lang.
    QString locale;
    /// Without one, no surprise arrives.
    QDate today;
};

/// The whole program as main() puts it together, with a folder of its own, a fixed seed and a clock that the test
/// winds.
class Session
{
public:
    explicit Session(const Start &start = {});
    Q_DISABLE_COPY_MOVE(Session)

    MainWindow &window() const { return m_program->window(); }
    Arcade &arcade() const { return m_program->arcade(); }
    Settings &settings() const { return m_program->settings(); }
    const AnimationClock &clock() const { return m_program->clock(); }
    Speaker &speaker() const { return m_program->speaker(); }
    QString folder() const { return m_folder.path(); }
    QString savePath() const;
    /// What a kill at this moment would leave.
    save::SaveData saved() const;

    std::chrono::nanoseconds now() const { return m_now; }
    void wind(std::chrono::nanoseconds time) { m_now += time; }
    void setToday(QDate today) { m_start.today = today; }
    /// Closes the window and ends the program.
    void quit();
    /// Starts the program again on the same folder, quitting first if need be.
    void restart();

private:
    QTemporaryDir m_folder;
    Start m_start;
    std::chrono::nanoseconds m_now{};
    std::unique_ptr<Program> m_program;
};

} // namespace ratcade::test
