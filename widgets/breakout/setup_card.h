#pragma once

#include "model/breakout/rules.h"
#include "widgets/controls/closable_card.h"

class QGridLayout;
class QPushButton;
class QSlider;

namespace ratcade {
class Label;
class PictureView;
} // namespace ratcade

namespace ratcade::breakout {

class Game;

/// The choice of a new game: classic, or custom with a picture of its wall. Esc cancels.
class SetupCard : public ClosableCard
{
    Q_OBJECT

public:
    explicit SetupCard(const Game &game, QWidget *parent = nullptr);

signals:
    void chosen(const ratcade::breakout::Setup &setup);

protected:
    void refresh() final;

private:
    struct Setting
    {
        Label *name;
        QSlider *slider;
        Label *value;

        void show(const QString &text) const;
    };

    Setting addSetting(const char *name, int value);
    Setup customSetup() const;
    void paintPreview(QPainter &painter, const QRectF &box) const;

    const Game &m_game;
    Label *m_title;
    Label *m_warning;
    QPushButton *m_classic;
    Label *m_customTitle;
    PictureView *m_preview;
    QGridLayout *m_settings;
    Setting m_rows;
    Setting m_columns;
    Setting m_speed;
    QPushButton *m_custom;
    QPushButton *m_cancel;
};

} // namespace ratcade::breakout
