#include "widgets/rps/knockout/hidden_throw_panel.h"

#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/game_key.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_button.h"
#include "widgets/rps/knockout/entrant_looks.h"
#include "widgets/rps/throw_words.h"
#include "widgets/theme/format.h"

#include <QKeyEvent>

namespace ratcade::rps {
namespace {

/// The digits of each side's keys, for rock, paper and scissors.
constexpr EnumMap<Side, std::array<int, AllThrows.size()>> Digits{{Side::Near, {1, 2, 3}}, {Side::Far, {8, 9, 0}}};

FittedLabel *makeKeysLabel()
{
    return new FittedLabel(TextStyle::Caption, Tone::Muted, Label::Align::Centre);
}

} // namespace

HiddenThrowPanel::HiddenThrowPanel(Knockout &knockout, Seed seed)
    : m_knockout(knockout)
    , m_random(seed)
    , m_prompt(named("throwPrompt", new FittedLabel(TextStyle::Strong, Tone::Normal, Label::Align::Centre)))
    , m_keys{{makeKeysLabel(), makeKeysLabel()}}
{
    setAccessibleRole(QAccessible::Grouping);
    QBoxLayout *buttons = row({});
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        buttons->addWidget(m_buttons[index] = new PictureButton(0), 1);
        connect(m_buttons[index], &QPushButton::clicked, this, [this, index] {
            const Throw shape = m_order[index];
            setFocus(); // or the focus would mark the throw
            m_knockout.throwFor(sideWithMouse(), shape);
        });
    }
    setLayout(column({m_prompt, {buttons, 1}, column({m_keys[Side::Near], m_keys[Side::Far]}, 0)}, Gap / 2));
}

void HiddenThrowPanel::showTurn()
{
    m_order = AllThrows;
    if (isBetweenPeople() && !m_knockout.hasThrown(Side::Near) && !m_knockout.hasThrown(Side::Far)) {
        for (int index = 0; index < std::ssize(m_order); ++index)
            std::swap(m_order[index], m_order[m_random.between(0, index)]);
    }
    refresh();
    if (isBetweenPeople())
        announce(*this, {m_prompt});
}

void HiddenThrowPanel::refresh()
{
    if (!m_knockout.hasStarted())
        return;
    const EnumArray<Side, Entrant> seats = m_knockout.seats();
    const Side side = sideWithMouse();
    constexpr EnumMap<Throw, const char *> Names{
        {Throw::Rock, "hiddenRock"}, {Throw::Paper, "hiddenPaper"}, {Throw::Scissors, "hiddenScissors"}};
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        named(Names[m_order[index]], m_buttons[index])->setText(ThrowWords::name(m_order[index]));
        m_buttons[index]->setPicture(handPicture(m_order[index], EntrantLooks::seat(seats[side]).hand));
    }
    const QString name = EntrantLooks::name(seats[side]);
    const bool isSecret = isBetweenPeople() && side == Side::Near && !m_knockout.hasThrown(Side::Far);
    m_prompt->setMarkedText(isSecret ? tr("%1, click while the other looks away. Or both use your keys.").arg(name)
                                     : tr("%1, make your throw!").arg(name));
    setAccessibleName(m_prompt->text());
    for (const Side each : EnumValues<Side>) {
        const auto [rock, paper, scissors] = Digits[each];
        m_keys[each]->setVisible(!seats[each].character);
        //: A player's name, and three number keys.
        m_keys[each]->setMarkedText(tr("%1: press %2 for rock, %3 for paper, %4 for scissors.")
                                        .arg(EntrantLooks::name(seats[each]), Format::number(rock),
                                             Format::number(paper), Format::number(scissors)));
    }
    const QString keys = m_keys[Side::Near]->text();
    setAccessibleDescription(isBetweenPeople() ? keys + u' ' + m_keys[Side::Far]->text() : keys);
}

void HiddenThrowPanel::keyPressEvent(QKeyEvent *event)
{
    const bool isPlain = !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    for (const Side side : EnumValues<Side>) {
        const auto digit = std::ranges::find(Digits[side], gameKeyOf(*event) - Qt::Key_0);
        if (isPlain && digit != Digits[side].end()) {
            if (!event->isAutoRepeat())
                m_knockout.throwFor(side, AllThrows[digit - Digits[side].begin()]);
            return;
        }
    }
    View::keyPressEvent(event);
}

bool HiddenThrowPanel::isBetweenPeople() const
{
    return !m_knockout.seats()[Side::Far].character;
}

Side HiddenThrowPanel::sideWithMouse() const
{
    return m_knockout.hasThrown(Side::Near) ? Side::Far : Side::Near;
}

} // namespace ratcade::rps
