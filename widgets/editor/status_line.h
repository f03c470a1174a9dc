#pragma once

#include "model/breakout/arcade/bot_check.h"
#include "widgets/controls/view.h"
#include "widgets/theme/theme.h"

#include <QTimer>

class QPushButton;

namespace ratcade {
class Label;
class PictureView;
} // namespace ratcade

namespace ratcade::editor {

class Toolbox;
class PackDocument;

/// The most pressing of: a message, the bot's verdict, a warning about the level, and a tip on the tool.
/// It runs the bot in short slices between events, so the window stays alive.
class StatusLine : public View
{
    Q_OBJECT

public:
    StatusLine(const PackDocument &document, const Toolbox &toolbox);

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
    QString tip() const;
    Status verdict() const;
    Status verdictWithSealed(qsizetype bricks) const;
    static QString sealedWarning(qsizetype bricks);
    void toggleBotCheck();
    void continueBotCheck();
    void forget();

    const PackDocument &m_document;
    const Toolbox &m_toolbox;
    PictureView *m_sign;
    Label *m_text;
    QPushButton *m_check;
    Wording m_message;
    Tone m_messageTone = Tone::Normal;
    std::unique_ptr<breakout::BotCheck> m_botCheck;
    QTimer m_slices{this};
};

} // namespace ratcade::editor
