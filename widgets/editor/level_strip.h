#pragma once

#include "widgets/controls/view.h"

class QPushButton;

namespace ratcade {
struct ListEntry;
class PictureGrid;
} // namespace ratcade

namespace ratcade::editor {

class History;

/// The pack's levels as thumbnails, which can be dragged into another order, and the buttons that act on them.
class LevelStrip : public View
{
    Q_OBJECT

public:
    explicit LevelStrip(History &history);

protected:
    void refresh() final;

private:
    ListEntry entryFor(int index) const;

    History &m_history;
    PictureGrid *m_thumbnails;
    QPushButton *m_add;
    QPushButton *m_duplicate;
    QPushButton *m_earlier;
    QPushButton *m_later;
    QPushButton *m_delete;
};

} // namespace ratcade::editor
