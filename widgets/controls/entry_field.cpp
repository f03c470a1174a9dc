#include "widgets/controls/entry_field.h"

#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/label.h"

#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace ratcade {
namespace {

/// Far above any real entry, so that a long one is refused with a reason instead of being cut short.
constexpr int MaxTypedLength = 1000;

} // namespace

EntryField::EntryField(const QString &name, QWidget *parent)
    : View(parent)
    , m_edit(makeLineEdit(""))
    , m_submit(makeButton("", ButtonRole::Primary))
    , m_hintLabel(new FittedLabel(TextStyle::Caption, Tone::Bad))
    , m_row(row({{m_edit, 1}, m_submit}))
{
    m_edit->setObjectName(name + u"Edit"_s);
    m_submit->setObjectName(name + u"Submit"_s);
    m_hintLabel->setObjectName(name + u"Hint"_s);
    m_edit->setMaxLength(MaxTypedLength);
    setLayout(column({m_row, m_hintLabel}, 2));
    setFocusProxy(m_edit);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    const auto submit = [this] { emit submitted(m_edit->text()); };
    connect(m_edit, &QLineEdit::returnPressed, this, submit);
    connect(m_submit, &QPushButton::clicked, this, submit);
    connect(m_edit, &QLineEdit::textChanged, this, [this] { setHint({}); });
}

QString EntryField::text() const
{
    return m_edit->text();
}

void EntryField::setText(const QString &text)
{
    m_edit->setText(text);
}

void EntryField::setTexts(const QString &placeholder, const QString &submit)
{
    m_edit->setPlaceholderText(placeholder);
    m_edit->setAccessibleName(placeholder);
    m_submit->setText(submit);
}

void EntryField::addStepButton(QWidget *button)
{
    m_row->insertWidget(m_row->indexOf(m_submit), button);
}

void EntryField::askAgain(Wording hint)
{
    setHint(std::move(hint));
    announce(*this, {m_hintLabel});
    m_edit->selectAll();
    m_edit->setFocus();
}

void EntryField::clear()
{
    m_edit->clear();
    setHint({});
}

void EntryField::refresh()
{
    m_hintLabel->setText(m_hint ? m_hint() : QString());
}

void EntryField::setHint(Wording hint)
{
    m_hint = std::move(hint);
    refresh();
}

} // namespace ratcade
