import { useTranslation } from "react-i18next";
import {
  Bar,
  BarChart,
  CartesianGrid,
  Line,
  LineChart,
  ReferenceLine,
  Tooltip,
  XAxis,
  YAxis,
} from "recharts";

import { formatCount } from "@/lib/format";

import { formatDay, formatShare } from "../format";
import { RATING_COLOURS, RATINGS } from "../ratings";
import type { Statistics } from "../types";

const CHART = { responsive: true, width: "100%", height: "100%", margin: { top: 8, right: 12 } } as const;
const AXIS = { axisLine: false, tickLine: false, tick: { fill: "var(--color-muted)", fontSize: 12 } };
const BAR = { maxBarSize: 28, isAnimationActive: false };

function Frame({ format, ticks }: { format: (value: number) => string; ticks?: number[] }) {
  return (
    <>
      <CartesianGrid vertical={false} stroke="var(--color-line)" />
      <XAxis {...AXIS} dataKey="day" tickFormatter={(day: string) => formatDay(day)} minTickGap={32} />
      <YAxis
        {...AXIS}
        width={44}
        allowDecimals={Boolean(ticks)}
        tickFormatter={format}
        {...(ticks && { ticks, domain: [Math.min(...ticks), Math.max(...ticks)] })}
      />
      <Tooltip
        isAnimationActive={false}
        cursor={{ fill: "var(--color-subtle)", stroke: "var(--color-subtle)" }}
        contentStyle={{
          background: "var(--color-raised)",
          borderColor: "var(--color-line)",
          borderRadius: 12,
        }}
        itemStyle={{ color: "var(--color-ink)", padding: 0 }}
        labelFormatter={(day) => (typeof day === "string" ? formatDay(day) : day)}
        formatter={(value) => format(Number(value))}
      />
    </>
  );
}

interface Props {
  statistics: Statistics;
}

export function ReviewsChart({ statistics }: Props) {
  const { t } = useTranslation(["progress", "review"]);
  return (
    <BarChart {...CHART} data={statistics.reviews} aria-label={t("chart", { name: t("reviews") })}>
      <Frame format={formatCount} />
      {RATINGS.map((rating) => (
        <Bar
          {...BAR}
          key={rating}
          name={t(`review:rating.${rating}`)}
          dataKey={`${rating}Count`}
          stackId="day"
          fill={RATING_COLOURS[rating]}
        />
      ))}
    </BarChart>
  );
}

export function RetentionChart({ statistics: { retention, desiredRetention } }: Props) {
  const { t } = useTranslation("progress");
  const isHigh = retention.every((point) => (point.retention ?? 1) >= 0.6);
  const colour = "var(--color-series-1)";
  return (
    <LineChart {...CHART} data={retention} aria-label={t("chart", { name: t("retention") })}>
      <Frame format={formatShare} ticks={isHigh ? [0.6, 0.7, 0.8, 0.9, 1] : [0, 0.25, 0.5, 0.75, 1]} />
      <ReferenceLine y={desiredRetention} stroke="var(--color-muted)" strokeDasharray="4 4" />
      <Line
        name={t("retention")}
        dataKey="retention"
        stroke={colour}
        strokeWidth={2}
        dot={{ r: 2, fill: colour }}
        connectNulls
        isAnimationActive={false}
      />
    </LineChart>
  );
}

export function LoadChart({ statistics }: Props) {
  const { t } = useTranslation("progress");
  return (
    <BarChart {...CHART} data={statistics.load} aria-label={t("chart", { name: t("load") })}>
      <Frame format={formatCount} />
      <Bar
        {...BAR}
        name={t("dueCards")}
        dataKey="dueCount"
        fill="var(--color-series-1)"
        radius={[3, 3, 0, 0]}
      />
    </BarChart>
  );
}
