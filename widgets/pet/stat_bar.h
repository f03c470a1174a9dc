#pragma once

#include "widgets/art/painting.h"

#include <QProgressBar>

namespace ratcade::pet {

/// One stat: its symbol, name, value and last change, over a bar. Where the value does harm, the bar is hatched and
/// bears a warning sign, so that it reads as bad without colour.
class StatBar : public QProgressBar
{
    Q_OBJECT

public:
    enum class Better { Higher, Lower };

    /// The stat is harmful when it is past \a limit on the worse side.
    StatBar(Picture symbol, Better better, int limit);

    /// \a alarm stands in place of \a name while the value is harmful.
    void setTexts(const QString &name, const QString &alarm);
    void setStat(int value, int change);
    bool isHarmful() const;
    int lastChange() const { return m_change; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintBar(QPainter &painter, const QRectF &track) const;

    Picture m_symbol;
    Better m_better;
    int m_limit;
    int m_change = 0;
    QString m_alarm;
};

} // namespace ratcade::pet
