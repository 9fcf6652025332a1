export async function addConstraint(page, label) {
  await page.getByRole('tab', { name: 'Constraints' }).click();
  await page.getByRole('button', { name: 'Add a constraint' }).click();
  await page.getByRole('menuitem', { name: label }).click();
  await page.getByRole('menu').waitFor({ state: 'hidden' });
}
