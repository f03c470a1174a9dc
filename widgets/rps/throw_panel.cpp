#include "widgets/rps/throw_panel.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/entry_field.h"
#include "widgets/controls/game_key.h"
#include "widgets/controls/picture_button.h"
#include "widgets/rps/art/hand_painter.h"
#include "widgets/rps/throw_words.h"
#include "widgets/theme/format.h"

#include <QKeyEvent>

using namespace Qt::StringLiterals;

namespace ratcade::rps {

ThrowPanel::ThrowPanel(const QString &name, QWidget *parent)
    : View(parent)
    , m_entry(new EntryField(name))
{
    setAccessibleRole(QAccessible::Grouping);
    constexpr std::array Names{"Rock"_L1, "Paper"_L1, "Scissors"_L1};
    QBoxLayout *buttons = row({});
    for (std::size_t index = 0; index < AllThrows.size(); ++index) {
        auto *button = new PictureButton(0);
        button->setObjectName(name + Names[index]);
        button->setPicture(handPicture(AllThrows[index]));
        connect(button, &QPushButton::clicked, this, [this, index] { emit thrown(AllThrows[index]); });
        buttons->addWidget(button);
        m_buttons[index] = button;
    }
    setLayout(column({{buttons, 1}, m_entry}));
    connect(m_entry, &EntryField::submitted, this, &ThrowPanel::throwTyped);
    refresh();
}

void ThrowPanel::clear()
{
    m_entry->clear();
}

void ThrowPanel::refresh()
{
    for (std::size_t index = 0; index < AllThrows.size(); ++index) {
        const QString key = Format::number(static_cast<int>(index) + 1);
        m_buttons[index]->setText(ThrowWords::name(AllThrows[index]));
        m_buttons[index]->setKeyHint(key);
        m_buttons[index]->setToolTip(tr("Shortcut: %1").arg(key));
    }
    setAccessibleName(tr("Make your throw!"));
    m_entry->setTexts(tr("Or type your throw"), tr("Throw", "button"));
}

/// Sees only the keys that the field did not take.
void ThrowPanel::keyPressEvent(QKeyEvent *event)
{
    const QChar typed = event->text().isEmpty() ? QChar() : event->text().front();
    const bool isPlain = !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    const int index = gameKeyOf(*event) - Qt::Key_1;
    if (isPlain && index >= 0 && index < std::ssize(AllThrows)) {
        if (!event->isAutoRepeat())
            emit thrown(AllThrows[index]);
    } else if (isPlain && typed.isLetter()) {
        m_hasLentFocus = true;
        m_entry->setFocus();
        m_entry->setText(event->text());
    } else {
        View::keyPressEvent(event);
    }
}

void ThrowPanel::throwTyped(const QString &text)
{
    if (const auto shape = parseThrow(text, &ThrowWords::accepted)) {
        m_entry->clear();
        if (std::exchange(m_hasLentFocus, false))
            setFocus();
        emit thrown(*shape);
    } else {
        m_entry->askAgain([] { return tr("That is not a throw. Type rock, paper or scissors."); });
    }
}

} // namespace ratcade::rps
