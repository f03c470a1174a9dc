#pragma once

#include "model/rps/throw.h"
#include "widgets/controls/view.h"

namespace ratcade {
class EntryField;
class PictureButton;
} // namespace ratcade

namespace ratcade::rps {

/// The three ways to throw: a button, its number key, or the typed word.
///
/// Letters are no shortcuts, since typing "scissors" would then throw five times. A letter goes to the field instead,
/// unless it lies on a number key, as the French é does. No throw begins with such a letter.
class ThrowPanel : public View
{
    Q_OBJECT

public:
    /// The buttons and the field are named \a name with "Rock", "Paper", "Scissors" and "Edit" after it.
    explicit ThrowPanel(const QString &name, QWidget *parent = nullptr);

    void clear();

signals:
    void thrown(ratcade::rps::Throw shape);

protected:
    void refresh() final;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void throwTyped(const QString &text);

    std::array<PictureButton *, AllThrows.size()> m_buttons{};
    EntryField *m_entry;
    bool m_hasLentFocus = false; ///< A letter took it to the field, for one word.
};

} // namespace ratcade::rps
