#include "widgets/pet/games/mini_game_panel.h"

#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/switcher.h"
#include "widgets/theme/format.h"

using namespace Qt::StringLiterals;

namespace ratcade::pet {

MiniGamePanel::MiniGamePanel(const QString &name)
    : ActivityPanel(name)
    , m_resultView(new QWidget)
    , m_outcome(new Label)
    , m_prize(new Label(TextStyle::Strong, Tone::Good))
{
    m_outcome->setObjectName(name + u"Outcome"_s);
    m_prize->setObjectName(name + u"Prize"_s);
    m_resultView->setLayout(column({m_outcome, m_prize}, Gap / 2));
    setFirstFocus(m_resultView, firstFocusOf(this));
}

void MiniGamePanel::start(const Rat &rat)
{
    m_rat = rat;
    m_result.reset();
    m_stage->switchTo(m_controls);
    restart();
    refresh();
}

void MiniGamePanel::setParts(QWidget *display, QWidget *controls)
{
    m_controls = controls;
    m_stage = new Switcher({controls, m_resultView});
    setBody(display ? column({display, {m_stage, 1}}, Gap / 2) : column({m_stage}));
    setFirstFocus(this, m_stage);
}

void MiniGamePanel::finish(PlayResult result)
{
    m_result = result;
    refresh();
    m_stage->switchTo(m_resultView);
    announce(*this, {m_outcome, m_prize});
}

void MiniGamePanel::setTexts(const QString &title, const QString &outcome)
{
    setHeader(title, m_result ? tr("Done") : tr("Stop playing"));
    m_outcome->setText(m_result ? outcome : QString());
    const QString prize = Format::money(prizeFor(m_result.value_or(PlayResult::Finished)));
    m_prize->setText(m_result == PlayResult::Won ? tr("You get the winner’s prize of %1!").arg(prize)
                                                 : tr("You get %1 for playing.").arg(prize));
}

QString MiniGamePanel::ratName() const
{
    return Format::isolated(m_rat.name);
}

} // namespace ratcade::pet
