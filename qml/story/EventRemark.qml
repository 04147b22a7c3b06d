import Dramaturg

// A remark among the rows that explain an event.
Remark {
    bottomPadding: 3
    lineHeight: 1
    topPadding: 1
}
