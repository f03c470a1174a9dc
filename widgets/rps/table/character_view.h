#pragma once

#include "widgets/art/sprite_cache.h"
#include "widgets/controls/view.h"
#include "widgets/rps/table/table_scene.h"

namespace ratcade {
class AnimationClock;
class Label;
class PictureView;
class Transition;
} // namespace ratcade

namespace ratcade::rps {

/// The character across the table, with what it says in a balloon above it.
class CharacterView : public View
{
    Q_OBJECT

public:
    explicit CharacterView(const AnimationClock &clock, QWidget *parent = nullptr);

    /// Requires a character on the Far side.
    void setScene(const TableScene &scene);
    Label *line() const { return m_line; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    static QString signWords(Character character, Throw sign);

    Label *m_line;
    PictureView *m_room; ///< Where the figure is painted.
    Transition *m_hop;
    Picture m_figure;
    SpriteCache m_sprites;
};

} // namespace ratcade::rps
