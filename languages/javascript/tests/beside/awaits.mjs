let calls = await new Promise((resolve) => process.nextTick(resolve, 0));
export const count = () => ++calls;
