#include "app/save_notice.h"

#include "app/arcade.h"
#include "widgets/common/controls.h"
#include "widgets/common/format.h"
#include "widgets/common/label.h"
#include "widgets/common/picture_button.h"
#include "widgets/common/symbols.h"

namespace ratcade {

SaveNotice::SaveNotice(Arcade &arcade, QWidget *parent)
    : Card(parent)
    , m_arcade(arcade)
    , m_text(named("saveNotice", new Label(TextStyle::Caption)))
    , m_retry(makeButton("retrySave", ButtonRole::Primary))
    , m_dismiss(makeButton("dismissNotice"))
{
    auto *sign = new PictureView(paintWarningSign);
    sign->setFixedSize(30, 30);
    setContentsMargins(Gap, Gap / 2, Gap, Gap / 2);
    setLayout(row({sign, {m_text, 1}, m_retry, m_dismiss}));

    connect(m_retry, &QPushButton::clicked, &arcade, &Arcade::saveNow);
    connect(m_dismiss, &QPushButton::clicked, this, [this] {
        m_isRecoveryRead = true;
        refresh();
    });
    connect(&arcade, &Arcade::saveProblemChanged, this, &SaveNotice::refresh);
    refresh();
}

void SaveNotice::refresh()
{
    const auto &problem = m_arcade.saveProblem();
    const bool tellsOfRecovery = m_arcade.recovery() && !m_isRecoveryRead;
    QStringList lines;
    if (tellsOfRecovery)
        lines.append(wordFor(*m_arcade.recovery()));
    if (problem)
        lines.append(wordFor(*problem));

    m_text->setText(lines.join(u'\n'));
    m_retry->setText(tr("Try again"));
    m_retry->setVisible(problem && problem->kind == save::SaveProblem::Kind::WriteFailed);
    m_dismiss->setText(tr("Got it"));
    m_dismiss->setVisible(tellsOfRecovery);
    setVisible(!lines.isEmpty());
}

QString SaveNotice::wordFor(const save::Damage &damage)
{
    using Kind = save::Damage::Kind;
    switch (damage.kind) {
    case Kind::Missing:
        return tr("Your save was missing.");
    case Kind::Empty:
        return tr("Your save was damaged: the file is empty.");
    case Kind::TooLarge:
        return tr("Your save was damaged: it is larger than %1.")
            .arg(QLocale().formattedDataSize(save::MaxFileSize, 0));
    case Kind::TooDeep:
        return tr("Your save was damaged: it is nested too deeply.");
    case Kind::NotJson:
        return tr("Your save was damaged: line %L1 is not valid JSON.").arg(damage.line);
    case Kind::BadValue:
        return tr("Your save was damaged: “%1” is missing or has an impossible value.")
            .arg(Format::isolated(damage.field));
    }
    return {};
}

QString SaveNotice::wordFor(const save::Recovery &recovery)
{
    QStringList sentences{wordFor(recovery.damage), recovery.restoredBackup
                                                        ? tr("The last good save has been restored.")
                                                        : tr("There was no good backup, so a new game has begun.")};
    if (!recovery.setAsideAs.isEmpty())
        sentences.append(tr("The damaged file is kept as %1.").arg(Format::path(recovery.setAsideAs)));
    return sentences.join(u' ');
}

QString SaveNotice::wordFor(const save::SaveProblem &problem)
{
    using Kind = save::SaveProblem::Kind;
    const QString path = Format::path(problem.error.path);
    const QString reason = Format::isolated(problem.error.reason);
    switch (problem.kind) {
    case Kind::InUse:
        return tr("Another Ratcade window is using your save. You can play here, but nothing will be saved.");
    case Kind::NewerVersion:
        return tr("Your save is from a newer version of Ratcade and has been left untouched. You can play here, but "
                  "nothing will be saved.");
    case Kind::Unreadable:
        //: %1 is a file and %2 the system's reason.
        return tr("%1 cannot be read (%2) and has been left untouched. You can play here, but nothing will be saved.")
            .arg(path, reason);
    case Kind::WriteFailed:
        //: %1 is a file and %2 the system's reason.
        return tr("Your game could not be saved to %1 (%2). The last save is still whole.").arg(path, reason);
    }
    return {};
}

} // namespace ratcade
