#pragma once

#include "widgets/controls/view.h"

class QPushButton;

namespace ratcade {
class Label;
class PictureView;
} // namespace ratcade

namespace ratcade::breakout {

/// How a game ended, and the offer of another.
class ResultCard : public Card
{
    Q_OBJECT

public:
    explicit ResultCard(QWidget *parent = nullptr);

    void setResult(bool isWon, const QString &title, const QString &detail, const QString &note);

    /// Without a text, there is no such offer.
    void offerToContinue(const QString &text);
    void offerScores();

signals:
    void playAgainRequested();
    void continueRequested();
    void scoresRequested();

protected:
    void showEvent(QShowEvent *event) override;

private:
    PictureView *m_picture;
    Label *m_title;
    Label *m_detail;
    Label *m_note;
    QPushButton *m_playAgain;
    QPushButton *m_continue;
    QPushButton *m_scores;
};

} // namespace ratcade::breakout
