#include "widgets/controls/suggestion_row.h"

#include "widgets/controls/controls.h"
#include "widgets/theme/theme.h"

namespace ratcade {

SuggestionRow::SuggestionRow(const QString &name, int count, QWidget *parent)
    : QWidget(parent)
{
    setLayout(row({}, Gap / 2));
    for (int index = 0; index < count; ++index) {
        QPushButton *button = makeButton("");
        button->setObjectName(name + QString::number(index));
        setTextStyle(button, TextStyle::Body);
        button->setFocusPolicy(Qt::TabFocus); // after a click, typing must still reach the field
        connect(button, &QPushButton::clicked, this, [this, button] { emit chosen(button->text()); });
        layout()->addWidget(button);
        m_buttons.append(button);
    }
}

void SuggestionRow::setSuggestions(const QStringList &suggestions, int first)
{
    for (qsizetype index = 0; index < m_buttons.size(); ++index) {
        const bool isUsed = index < suggestions.size();
        m_buttons[index]->setVisible(isUsed);
        if (isUsed)
            m_buttons[index]->setText(suggestions[(first + index) % suggestions.size()]);
    }
}

} // namespace ratcade
