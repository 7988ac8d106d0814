// Two ways to put a price on each product. `prices` is the URL of the service that knows them.
const get = async (url) => (await fetch(url)).json();

exports.oneByOne = async function oneByOne(prices, ids) {
  const products = [];
  for (const id of ids) products.push({ id, price: await get(`${prices}/prices/${id}`) });
  return products;
};

exports.allAtOnce = async function allAtOnce(prices, ids) {
  const all = await get(`${prices}/prices?ids=${ids}`);
  return ids.map((id, i) => ({ id, price: all[i] }));
};
