#pragma once

#include "model/levels/pack.h"

#include <QObject>

namespace ratcade::editor {

/// Any change to a pack: \a count levels from \a first on give way to \a levels.
struct Edit
{
    QString title;
    int first = 0;
    int count = 0;
    QList<breakout::Level> levels;
    /// Which level is on show, so that undoing a change also shows it.
    int currentBefore = 0;
    int currentAfter = 0;
};

/// The pack in the editor, and which of its levels is on show. It always has at least one.
///
/// Its const methods only propose an Edit. Nothing changes until that is applied.
class Draft : public QObject
{
    Q_OBJECT

public:
    /// LBreakout's, so that a new level can be exported as it is.
    static constexpr QSize DefaultGrid{14, 18};

    explicit Draft(QObject *parent = nullptr);

    const breakout::Pack &pack() const { return m_pack; }
    int levelCount() const { return static_cast<int>(m_pack.levels.size()); }
    int current() const { return m_current; }
    const breakout::Level &level() const { return m_pack.levels[m_current]; }
    bool isFull() const { return levelCount() == breakout::Pack::MaxLevels; }

    /// Takes the title and the levels of \a pack. With no levels, it gets an empty one.
    void open(const breakout::Pack &pack, int current = 0);
    /// Here and below, an index out of range counts as the nearest one.
    void select(int index);

    Edit renamePack(const QString &title) const;
    /// Its title and author are tidied.
    Edit replaceLevel(breakout::Level level) const;
    /// The grid shrinks no further than its bricks, drops and parts allow.
    Edit resizeLevel(QSize size) const;

    /// No level gets another backdrop by any of the following.
    /// These two put the new level after the current one, unless isFull().
    Edit addLevel() const;
    Edit duplicateLevel(const QString &title) const;
    Edit moveLevelTo(int index) const;
    /// The only level is emptied instead.
    Edit deleteLevel() const;

    bool isChangedBy(const Edit &edit) const;
    /// Whether the pack would still fit its file after \a edit. One that is too large already may only shrink or lose
    /// levels. A refusal is also signalled.
    bool admit(const Edit &edit);
    /// Returns the edit that undoes \a edit. Requires one that was proposed for the pack as it is now.
    Edit apply(const Edit &edit);

signals:
    void opened();
    /// The pack is another or was edited. shown() follows.
    void changed();
    /// level() may be different.
    void shown();
    /// An edit would have made the pack too large. It follows shown(), so that controls go back to what the pack holds.
    void refused();

private:
    Edit splice(int first, int count, const QList<breakout::Level> &levels, int currentAfter) const;
    QList<breakout::Level> shifted(int first, int end, int shift) const;
    Edit insertAfterCurrent(const breakout::Level &level) const;
    breakout::Level emptyLevel() const;

    breakout::Pack m_pack;
    int m_current = 0;
};

} // namespace ratcade::editor
