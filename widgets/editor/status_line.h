#pragma once

#include "model/breakout/arcade/rehearsal.h"
#include "widgets/common/theme.h"
#include "widgets/common/view.h"

#include <QTimer>

class QPushButton;

namespace ratcade {
class Label;
class PictureView;
} // namespace ratcade

namespace ratcade::editor {

class Toolbox;
class Workshop;

/// The most pressing of: a message, the bot's verdict, a warning about the level, and a tip on the tool.
/// It runs the bot in short slices between events, so the window stays alive.
class StatusLine : public View
{
    Q_OBJECT

public:
    StatusLine(const Workshop &workshop, const Toolbox &toolbox);

    /// Shows \a message until the level changes.
    void tell(Wording message, Tone tone);

protected:
    void refresh() final;
    void hideEvent(QHideEvent *event) override;

private:
    struct Status
    {
        QString text;
        Tone tone = Tone::Muted;
    };

    Status status() const;
    Status verdict() const;
    void toggleRehearsal();
    void rehearse();
    void forget();

    const Workshop &m_workshop;
    const Toolbox &m_toolbox;
    PictureView *m_sign;
    Label *m_text;
    QPushButton *m_check;
    Wording m_message;
    Tone m_messageTone = Tone::Normal;
    std::unique_ptr<breakout::Rehearsal> m_rehearsal;
    QTimer m_slices{this};
};

} // namespace ratcade::editor
