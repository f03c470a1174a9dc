#pragma once

#include "widgets/breakout/play_controls.h"
#include "widgets/controls/view.h"

class QPushButton;
class QSpinBox;

namespace ratcade {
class Label;
}

namespace ratcade::breakout {

/// The keys, the mouse and the sound cues of every kind of Breakout.
class ControlsPage : public View
{
    Q_OBJECT

public:
    explicit ControlsPage(ControlChoices &choices);

protected:
    void refresh() final;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    template <typename Value>
    void set(Value PlayControls::*member, Value value);
    void listenFor(std::optional<Command> command);

    ControlChoices &m_choices;
    std::optional<Command> m_listening;
    EnumArray<Command, QPushButton *> m_keys{};
    Label *m_hint;
    Label *m_sensitivityName;
    QSpinBox *m_sensitivity;
    QPushButton *m_capture;
    QPushButton *m_cues;
    QPushButton *m_reset;
};

} // namespace ratcade::breakout
