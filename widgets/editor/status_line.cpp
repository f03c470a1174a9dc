#include "widgets/editor/status_line.h"

#include "model/editor/areas.h"
#include "widgets/common/accessibility.h"
#include "widgets/common/controls.h"
#include "widgets/common/label.h"
#include "widgets/common/picture_button.h"
#include "widgets/common/symbols.h"
#include "widgets/editor/editor_symbols.h"
#include "widgets/editor/editor_words.h"

using namespace std::chrono_literals;

namespace ratcade::editor {

using namespace breakout;

namespace {

/// A few milliseconds' work, even with every ball in play.
constexpr int StepsPerSlice = 1000;
constexpr int SignSize = 26;

} // namespace

StatusLine::StatusLine(const Workshop &workshop, const Toolbox &toolbox)
    : m_workshop(workshop)
    , m_toolbox(toolbox)
    , m_sign(new PictureView)
    , m_text(named("editorStatus", new Label(TextStyle::Caption)))
    , m_check(makeButton("checkLevel", paintRobot))
{
    m_sign->setFixedSize(SignSize, SignSize);
    m_check->setMinimumWidth(sidePanelWidth());
    setLayout(row({m_sign, {m_text, 1}, m_check}));

    connect(m_check, &QPushButton::clicked, this, &StatusLine::toggleRehearsal);
    connect(&m_slices, &QTimer::timeout, this, &StatusLine::rehearse);
    connect(&workshop.draft(), &Draft::shown, this, &StatusLine::forget);
    connect(&workshop, &Workshop::stateChanged, this, &StatusLine::refresh);
    connect(&toolbox, &Toolbox::changed, this, &StatusLine::refresh);
    refresh();
}

void StatusLine::tell(Wording message, Tone tone)
{
    forget();
    m_message = std::move(message);
    m_messageTone = tone;
    refresh();
}

void StatusLine::refresh()
{
    const auto [text, tone] = status();
    if (text != m_text->text() && tone != Tone::Muted)
        announce(*this, text);
    m_text->setText(text);
    m_text->setTone(tone);
    if (tone == Tone::Muted)
        m_sign->setPicture(m_slices.isActive() ? paintRobot : toolPicture(m_toolbox.tool()));
    else
        m_sign->setPicture(tone == Tone::Good ? paintTick : paintWarningSign);

    m_check->setText(m_slices.isActive() ? tr("Stop the robot") : tr("Can it be cleared?"));
    offer(m_check, m_check->text(),
          m_workshop.draft().level().isPlayable() ? QString() : tr("Draw some bricks first."));
}

void StatusLine::hideEvent(QHideEvent *event)
{
    if (m_slices.isActive())
        forget();
    View::hideEvent(event);
}

StatusLine::Status StatusLine::status() const
{
    const Level &level = m_workshop.draft().level();
    if (m_message)
        return {m_message(), m_messageTone};
    if (m_rehearsal)
        return verdict();
    if (const auto &fault = m_workshop.shelterFault())
        return {tr("No safety copy can be kept: %1").arg(EditorWords::message(*fault)), Tone::Bad};
    if (level.brickCount() == 0)
        return {tr("There is nothing to break yet. Choose a brick, and drag over the field."), Tone::Normal};
    if (!level.isPlayable())
        return {tr("None of these bricks has to be broken, so the game would skip this level."), Tone::Normal};
    if (const qsizetype sealed = sealedBricks(level).size(); sealed > 0)
        return {tr("%Ln marked brick(s) cannot be reached by a plain ball.", nullptr, sealed), Tone::Normal};
    if (m_toolbox.brush().drop && std::ranges::any_of(level.grid, [](Slot slot) { return slot.drop && !slot.brick; }))
        return {tr("A faded drop has no brick to hide in. It falls only if one grows there.")};
    return {EditorWords::of(m_toolbox.tool()).meaning};
}

StatusLine::Status StatusLine::verdict() const
{
    if (!m_rehearsal->isOver())
        return {
            tr("The robot is playing: game %L1 of at most %L2…").arg(m_rehearsal->games()).arg(Rehearsal::MaxGames)};
    if (!m_rehearsal->isCleared())
        return {tr("The robot could not clear it in %Ln game(s).", nullptr, Rehearsal::MaxGames), Tone::Bad};
    if (m_rehearsal->game().difficulty() == Difficulty::Easy)
        return {tr("Only just: the robot cleared it on Easy, but not on Normal."), Tone::Normal};
    const auto seconds =
        static_cast<int>(std::chrono::ceil<std::chrono::seconds>(m_rehearsal->game().flightTime()) / 1s);
    if (m_rehearsal->wasHelped())
        return {tr("Yes, in %Ln second(s), but the robot got stuck and a rat had to lend a tooth.", nullptr, seconds),
                Tone::Normal};
    return {tr("Yes! The robot cleared it in %Ln second(s).", nullptr, seconds), Tone::Good};
}

void StatusLine::toggleRehearsal()
{
    const bool wasRunning = m_slices.isActive();
    forget();
    if (wasRunning)
        return;
    // One seed, so that the same level always gets the same answer.
    const Draft &draft = m_workshop.draft();
    m_rehearsal = std::make_unique<Rehearsal>(std::make_shared<const Pack>(draft.pack()), draft.current(),
                                              Difficulty::Normal, Seed{1});
    m_slices.start();
    refresh();
}

void StatusLine::rehearse()
{
    const int games = m_rehearsal->games();
    for (int step = 0; step < StepsPerSlice && !m_rehearsal->isOver(); ++step)
        m_rehearsal->step();
    if (m_rehearsal->isOver())
        m_slices.stop();
    if (m_rehearsal->isOver() || m_rehearsal->games() != games)
        refresh();
}

void StatusLine::forget()
{
    m_slices.stop();
    m_rehearsal.reset();
    m_message = {};
    refresh();
}

} // namespace ratcade::editor
