const LETTERS = { x: 14, y: 112, textLength: 640, lengthAdjust: "spacingAndGlyphs" };

/** The title, lettered in fire and ice. */
export function Logo() {
  const lettering = (warm: string, cold: string, drop: number) => (
    <text {...LETTERS} dy={drop}>
      <tspan fill={warm}>Hearth</tspan>
      <tspan fill={cold}>maze</tspan>
    </text>
  );
  return (
    <svg class="logo" viewBox="0 0 690 150" role="img" aria-label="Hearthmaze" font-size="122" font-weight="700">
      <defs>
        <linearGradient id="logo-fire" x2="0" y1="30" y2="112" gradientUnits="userSpaceOnUse">
          <stop stop-color="#ffe58a" />
          <stop offset=".55" stop-color="#ffc93c" />
          <stop offset="1" stop-color="#ff9a2e" />
        </linearGradient>
        <linearGradient id="logo-ice" x2="0" y1="55" y2="112" gradientUnits="userSpaceOnUse">
          <stop stop-color="#fff" />
          <stop offset="1" stop-color="#b4d2ff" />
        </linearGradient>
      </defs>
      <g transform="rotate(-2 345 75)" stroke-linejoin="round">
        <g stroke="#221a3b" stroke-width="22">
          {lettering("#221a3b", "#221a3b", 0)}
          {lettering("#221a3b", "#221a3b", 9)}
        </g>
        {lettering("#c9501f", "#5f83d6", 8)}
        {lettering("url(#logo-fire)", "url(#logo-ice)", 0)}
        {[14, 60].map((x) => (
          <path
            key={x}
            d={`M${x} 39q0-18 17-18t17 18q0 9-6 8q-3-1-4-4q-2 8-8 8t-7-8q-2 4-5 4q-4 0-4-8z`}
            fill="#fff"
            stroke="#221a3b"
            stroke-width="3"
          />
        ))}
        <g class="logo-spark">
          <path d="M646 8q3 18 20 21q-17 3-20 21q-3-18-20-21q17-3 20-21z" fill="#ffc93c" />
          <path d="M646 18q1 10 11 11q-10 1-11 11q-1-10-11-11q10-1 11-11z" fill="#fffbe6" />
        </g>
      </g>
    </svg>
  );
}
