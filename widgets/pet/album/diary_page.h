#pragma once

#include "widgets/controls/view.h"

namespace ratcade {
class Label;
struct ListEntry;
class PictureList;
class PictureView;
} // namespace ratcade

namespace ratcade::pet {

class Care;
struct DiaryEntry;
struct Rat;

/// Who the rat has turned out to be, a chart of its life, and its days one by one, the latest first.
class DiaryPage : public View
{
    Q_OBJECT

public:
    explicit DiaryPage(const Care &care, QWidget *parent = nullptr);

protected:
    void refresh() final;

private:
    ListEntry entryFor(int row) const;
    static QStringList eventsOf(const Rat &rat, qsizetype index);

    const Care &m_care;
    QWidget *m_profile;
    PictureView *m_portrait;
    Label *m_name;
    Label *m_personality;
    Label *m_favourite;
    PictureList *m_days;
};

} // namespace ratcade::pet
