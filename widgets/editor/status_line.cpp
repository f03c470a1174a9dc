#include "widgets/editor/status_line.h"

#include "model/editor/areas.h"
#include "widgets/art/symbols.h"
#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_button.h"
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

StatusLine::StatusLine(const PackDocument &document, const Toolbox &toolbox)
    : m_document(document)
    , m_toolbox(toolbox)
    , m_sign(new PictureView)
    , m_text(named("editorStatus", new Label(TextStyle::Caption)))
    , m_check(makeButton("checkLevel", paintRobot))
{
    setArtSize(m_sign, {SignSize, SignSize});
    followScale(m_check, [this] { m_check->setMinimumWidth(sidePanelWidth()); });
    setLayout(row({m_sign, {m_text, 1}, m_check}));

    connect(m_check, &QPushButton::clicked, this, &StatusLine::toggleBotCheck);
    connect(&m_slices, &QTimer::timeout, this, &StatusLine::continueBotCheck);
    connect(&document.draft(), &Draft::shown, this, &StatusLine::forget);
    connect(&document.draft(), &Draft::refused, this, [this] {
        const auto message = [] {
            return tr("That change was not made: a pack cannot be larger than %1.")
                .arg(QLocale().formattedDataSize(Pack::MaxFileSize, 0));
        };
        tell(message, Tone::Bad);
    });
    connect(&document, &PackDocument::stateChanged, this, &StatusLine::refresh);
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
    setDisabledReason(m_check, m_check->text(),
                      m_document.draft().level().isPlayable() ? QString() : tr("Draw some bricks first."));
}

void StatusLine::hideEvent(QHideEvent *event)
{
    if (m_slices.isActive())
        forget();
    View::hideEvent(event);
}

StatusLine::Status StatusLine::status() const
{
    const Level &level = m_document.draft().level();
    if (m_message)
        return {m_message(), m_messageTone};
    const qsizetype sealed = sealedBricks(level).size();
    if (m_botCheck)
        return m_botCheck->isOver() && sealed > 0 ? verdictWithSealed(sealed) : verdict();
    if (const auto &fault = m_document.autosaveFault())
        return {tr("No safety copy can be kept: %1").arg(EditorWords::message(*fault)), Tone::Bad};
    if (level.brickCount() == 0 && (level.isPlayable() || m_toolbox.brush().part))
        return {tip()};
    if (level.brickCount() == 0)
        return {tr("There is nothing to break yet. Choose a brick, and drag over the field."), Tone::Normal};
    if (!level.isPlayable())
        return {tr("None of these bricks has to be broken, so the game would skip this level."), Tone::Normal};
    if (sealed > 0)
        return {sealedWarning(sealed), Tone::Normal};
    if (m_toolbox.brush().drop && level.hasDropWithoutBrick())
        return {tr("A faded drop has no brick to hide in. It falls only if one grows there.")};
    return {tip()};
}

QString StatusLine::tip() const
{
    const auto &part = m_toolbox.brush().part;
    if (!part || m_toolbox.tool() == Tool::Pick || m_toolbox.tool() == Tool::Select)
        return EditorWords::of(m_toolbox.tool()).meaning;
    return part->kind == PartKind::Cheese ? tr("Click a cell to place it.")
                                          : tr("Drag from its first cell to its second.");
}

StatusLine::Status StatusLine::verdict() const
{
    const auto seconds =
        static_cast<int>(std::chrono::ceil<std::chrono::seconds>(m_botCheck->game().flightTime()) / 1s);
    switch (m_botCheck->verdict()) {
    case BotCheck::Verdict::Pending:
        return {tr("The robot is playing: game %L1 of at most %L2…").arg(m_botCheck->games()).arg(BotCheck::MaxGames)};
    case BotCheck::Verdict::NotCleared:
        return {tr("The robot could not clear it in %Ln game(s).", nullptr, BotCheck::MaxGames), Tone::Bad};
    case BotCheck::Verdict::ClearedOnlyOnEasy:
        return {tr("Only just: the robot cleared it on Easy, but not on Normal."), Tone::Normal};
    case BotCheck::Verdict::ClearedWithHelp:
        return {tr("Yes, in %Ln second(s), but the robot got stuck and a rat had to lend a tooth.", nullptr, seconds),
                Tone::Normal};
    case BotCheck::Verdict::Cleared:
        break;
    }
    return {tr("Yes! The robot cleared it in %Ln second(s).", nullptr, seconds), Tone::Good};
}

/// Never a plain yes: a rat gnaws through any seal in the end, so the robot's success says little.
StatusLine::Status StatusLine::verdictWithSealed(qsizetype bricks) const
{
    Status answer = verdict();
    if (m_botCheck->isCleared() && m_botCheck->wasHelped())
        answer = {tr("Only with a rat’s help."), Tone::Bad};
    else if (m_botCheck->isCleared())
        answer = {tr("Only with a drop or a blast."), Tone::Normal};
    return {answer.text + u' ' + sealedWarning(bricks), answer.tone};
}

QString StatusLine::sealedWarning(qsizetype bricks)
{
    return tr("%Ln marked brick(s) cannot be reached by a plain ball.", nullptr, static_cast<int>(bricks));
}

void StatusLine::toggleBotCheck()
{
    const bool wasRunning = m_slices.isActive();
    forget();
    if (wasRunning)
        return;
    const Draft &draft = m_document.draft();
    m_botCheck = std::make_unique<BotCheck>(std::make_shared<const Pack>(draft.pack()), draft.current());
    m_slices.start();
    refresh();
}

void StatusLine::continueBotCheck()
{
    const int games = m_botCheck->games();
    for (int step = 0; step < StepsPerSlice && !m_botCheck->isOver(); ++step)
        m_botCheck->step();
    if (m_botCheck->isOver())
        m_slices.stop();
    if (m_botCheck->isOver() || m_botCheck->games() != games)
        refresh();
}

void StatusLine::forget()
{
    m_slices.stop();
    m_botCheck.reset();
    m_message = {};
    refresh();
}

} // namespace ratcade::editor
